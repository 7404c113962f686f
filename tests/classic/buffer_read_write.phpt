--TEST--
Buffer::read and write: sizes and offsets in bytes, host offsets in elements
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);
$buffer = new Buffer($context, 16);

echo "write\n";
foreach ([[], [8], [4, 8], [4, 0, 4], [0, 8], [0, 8, 3]] as $arguments) {
    $buffer->write($queue, ints(0, 0, 0, 0));
    $buffer->write($queue, ints(1, 2, 3, 4, 5), ...$arguments);
    show(contents($queue, $buffer));
}

echo "read\n";
$buffer->write($queue, ints(1, 2, 3, 4));
foreach ([[], [8], [4, 8], [4, 0, 4], [0, 8], [0, 8, 3]] as $arguments) {
    $host = ints(0, 0, 0, 0, 0);
    $buffer->read($queue, $host, ...$arguments);
    show($host->toArray());
}

echo "bytes need not be whole elements\n";
$bytes = new HostBuffer(3, DType::uint8);
$buffer->write($queue, HostBuffer::fromString('abcdefgh', DType::int16), 5, 1, 1);
$buffer->read($queue, $bytes, 3, 2);
show($bytes->dump());

echo "null blocks\n";
$large = new HostBuffer(1 << 20, DType::int32);
$large[(1 << 20) - 1] = 42;
$buffer = new Buffer($context, $large->bytes());
$buffer->write($queue, $large, blocking_write: null);
$large[(1 << 20) - 1] = 0;
$buffer->read($queue, $large, blocking_read: null);
show($large[(1 << 20) - 1]);
?>
--EXPECT--
write
[1,2,3,4]
[1,2,0,0]
[0,0,1,0]
[5,0,0,0]
[0,0,1,2]
[0,0,4,5]
read
[1,2,3,4,0]
[1,2,0,0,0]
[3,0,0,0,0]
[0,0,0,0,1]
[3,4,0,0,0]
[0,0,0,3,4]
bytes need not be whole elements
"def"
null blocks
42
