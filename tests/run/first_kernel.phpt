--TEST--
A first kernel takes ten lines
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, Program};

require __DIR__ . '/../support/features.php';

$source = 'kernel void saxpy(global const float* x, global float* y, float a)
    { size_t i = get_global_id(0); y[i] += a * x[i]; }';

$context = Context::create();
$queue = new CommandQueue($context);
$saxpy = Program::fromSource($context, $source)->kernel('saxpy');
$x = Buffer::fromArray($context, [1, 2, 3], DType::float32);
$y = Buffer::fromArray($context, [4, 5, 6], DType::float32);
$saxpy->run($queue, 3, ['x' => $x, 'y' => $y, 'a' => 2]);
show($y->toArray($queue));
?>
--EXPECT--
[6.0,9.0,12.0]
