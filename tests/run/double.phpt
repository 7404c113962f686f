--TEST--
Numbers and lists convert to double and its vectors
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('double precision');
?>
--FILE--
<?php

use Rindow\OpenCL\{DType, Program};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$source = '#pragma OPENCL EXTENSION cl_khr_fp64 : enable
    kernel void doubles(global double* out, double one, double3 three) { out[0] = one; vstore3(three, 0, out + 1); }';
$out = zeros($context, 4, DType::float64);
Program::fromSource($context, $source)->kernel('doubles')->run($queue, 1, [$out, 0.1, [1e300, -2, M_PI]]);
var_dump($out->toArray($queue) === [0.1, 1e300, -2.0, M_PI]);
?>
--EXPECT--
bool(true)
