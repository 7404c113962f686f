--TEST--
Kernel::setArg passes a float64 with all its bits
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('double precision');
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, Program};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);
$out = new Buffer($context, 8);
$kernel = Program::fromSource($context, '#pragma OPENCL EXTENSION cl_khr_fp64 : enable
    kernel void store(global double *out, double value) { *out = value; }')->kernel('store');
$kernel->setArg(0, $out);
foreach ([M_PI, 1e300, 16777217] as $value) {
    $kernel->setArg(1, $value, DType::float64);
    $kernel->enqueueNDRange($queue, [1]);
    show(contents($queue, $out, DType::float64) === [(float) $value]);
}
?>
--EXPECT--
true
true
true
