--TEST--
Staged transfers move exactly the bytes asked for, at any size, offset and number of threads
--INI--
rindow_opencl.staging=1
rindow_opencl.staging_min_size=1
--FILE--
<?php

require __DIR__ . '/../support/speed.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer};

const CHUNK = 2 << 20;
const TOTAL = 5 * CHUNK + 77;

$context = Context::create();
$queue = new CommandQueue($context);
[$old, $new] = [noise(TOTAL, 1), noise(TOTAL, 2)];
$source = HostBuffer::fromString($new, DType::uint8);

// Size, device offset and host offset, around the edges of the chunks.
$cases = [[1, 5, 3], [CHUNK - 1, 1, 0], [CHUNK, 0, 7], [CHUNK + 1, CHUNK, 1], [4 * CHUNK + 3, 70, 9], [TOTAL, 0, 0]];
foreach ([1, 3] as $threads) {
    ini_set('rindow_opencl.staging_threads', $threads);
    $results = [];
    foreach ($cases as [$size, $offset, $hostOffset]) {
        // Each direction is checked against a path that is never staged.
        $buffer = Buffer::fromString($context, $old);
        $buffer->write($queue, $source, $size, $offset, $hostOffset);
        $expected = substr_replace($old, substr($new, $hostOffset, $size), $offset, $size);
        $host = new HostBuffer(TOTAL, DType::uint8);
        $buffer->read($queue, $host, blocking_read: false);
        $queue->finish();
        $written = $host->dump() === $expected;

        $host->load($old);
        Buffer::fromString($context, $new)->read($queue, $host, $size, $offset, $hostOffset);
        $expected = substr_replace($old, substr($new, $offset, $size), $hostOffset, $size);
        $results[] = $written && $host->dump() === $expected;
    }
    show($results);
}

$buffer->writeString($queue, $old);
show($buffer->readString($queue, 3) === substr($old, 3));
?>
--EXPECT--
[true,true,true,true,true,true]
[true,true,true,true,true,true]
true
