--TEST--
Buffer::fill: sizes and offsets in bytes, the pattern in elements
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, HostBuffer, OpenCL};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);
$buffer = new Buffer($context, 32);

foreach ([[], [16], [16, 16], [0, 16], [0, 0, 2], [0, 0, 1, 3], [0, 0, 0, 2], [8, 4, 1, 1]] as $arguments) {
    $buffer->fill($queue, ints(0));
    $buffer->fill($queue, ints(1, 2, 3, 4), ...$arguments);
    show(contents($queue, $buffer));
}

echo "every pattern size\n";
$buffer = new Buffer($context, 256);
$pattern = HostBuffer::fromArray(range(1, 128), DType::uint8);
foreach ([1, 2, 4, 8, 16, 32, 64, 128] as $size) {
    $buffer->fill($queue, $pattern, pattern_size: $size);
    echo (int) ($buffer->readString($queue) === str_repeat(substr($pattern->dump(), 0, $size), 256 / $size));
}

echo "\nthe pattern may change as soon as fill returns\n";
$gate = new EventList($context);
$pattern = ints(7);
$buffer->fill($queue, $pattern, wait_events: $gate);
$pattern[0] = 8;
$gate->setStatus(OpenCL::CL_COMPLETE);
show(array_unique(contents($queue, $buffer)));
?>
--EXPECT--
[1,2,3,4,1,2,3,4]
[1,2,3,4,0,0,0,0]
[0,0,0,0,1,2,3,4]
[0,0,0,0,1,2,3,4]
[1,2,1,2,1,2,1,2]
[4,4,4,4,4,4,4,4]
[3,4,3,4,3,4,3,4]
[0,2,2,0,0,0,0,0]
every pattern size
11111111
the pattern may change as soon as fill returns
[7]
