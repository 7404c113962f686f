--TEST--
Buffer::copy copies into this buffer
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);
$source = Buffer::fromArray($context, [1, 2, 3, 4, 5, 6], DType::int32);
$buffer = new Buffer($context, 16);

foreach ([[], [8], [8, 16], [4, 4, 12], [0, 8], [0, 0, 8]] as $arguments) {
    $buffer->fill($queue, ints(0));
    $buffer->copy($queue, $source, ...$arguments);
    show(contents($queue, $buffer));
}

echo "within one buffer\n";
$source->copy($queue, $source, 12, 0, 12);
show(contents($queue, $source));
?>
--EXPECT--
[1,2,3,4]
[1,2,0,0]
[5,6,0,0]
[0,0,0,2]
[3,4,5,6]
[0,0,1,2]
within one buffer
[1,2,3,1,2,3]
