--TEST--
A launch with an argument left unset names it, and works once it is set
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, Kernel, Program};

require __DIR__ . '/../support/parameters.php';

$context = Context::create();
$queue = new CommandQueue($context);
$program = Program::fromSource($context, MIX_SOURCE);
$out = new Buffer($context, 8);
$kernel = $program->kernel('mix_all');

$kernel->setArgs($out, Buffer::fromArray($context, [100], DType::int32), narrow: 3);
fails(fn () => $kernel->enqueueNDRange($queue, [1]));
$kernel->setArg(2, null, 4);
fails(fn () => $kernel->run($queue, 1));

echo "a refused value does not count as set\n";
thrownBy(fn () => $kernel->setArg(3, $out));
fails(fn () => $kernel->enqueueNDRange($queue, [1]));

$kernel->setArg(3, 20, DType::int64);
$kernel->enqueueNDRange($queue, [1]);
show(contents($queue, $out, DType::int64));

echo "a new Kernel starts with none\n";
unset($kernel);
fails(fn () => $program->kernel('mix_all')->enqueueNDRange($queue, [1]));
?>
--EXPECT--
OpenCLException: clEnqueueNDRangeKernel failed with CL_INVALID_KERNEL_ARGS (-52): parameter 2 (local int* scratch) of kernel "mix_all" is not set
OpenCLException: clEnqueueNDRangeKernel failed with CL_INVALID_KERNEL_ARGS (-52): parameter 3 (long wide) of kernel "mix_all" is not set
a refused value does not count as set
OpenCLException: clEnqueueNDRangeKernel failed with CL_INVALID_KERNEL_ARGS (-52): parameter 3 (long wide) of kernel "mix_all" is not set
[123]
a new Kernel starts with none
OpenCLException: clEnqueueNDRangeKernel failed with CL_INVALID_KERNEL_ARGS (-52): parameter 0 (global long* out) of kernel "mix_all" is not set
