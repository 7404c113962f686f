--TEST--
Numbers and lists convert to half and its vectors
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('half precision');
?>
--FILE--
<?php

use Rindow\OpenCL\{DType, Program};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$source = '#pragma OPENCL EXTENSION cl_khr_fp16 : enable
    kernel void halves(global float* out, half one, half2 two) { out[0] = one; out[1] = two.x; out[2] = two.y; }';
$halves = Program::fromSource($context, $source)->kernel('halves');
$out = zeros($context, 3, DType::float32);
$halves->run($queue, 1, [$out, 0.1, [65504, -2.5]]);
show($out->toArray($queue));
fails(fn () => $halves->setArgs(one: 70000));
?>
--EXPECTF--
[0.0999755859375,65504.0,-2.5]
InvalidArgumentException: %sone%s
