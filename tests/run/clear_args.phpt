--TEST--
Kernel::clearArgs() lets go of the arguments, and leaves queued launches alone
--INI--
rindow_opencl.pool_size=256M
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, Program};

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$kernel = Program::fromSource($context, 'kernel void k(global int* out, global int* in) { *out = *in; }')->kernel('k');
$out = zeros($context, 1);
$in = new Buffer($context, 4096, dtype: DType::int32);
$in->writeArray($queue, [42]);
$kernel->run($queue, 1, [$out, $in]);
unset($in);
show($context->getPoolStats()['buffers']);
$kernel->clearArgs();
show([$context->getPoolStats()['buffers'], $out->toArray($queue)]);
fails(fn () => $kernel->run($queue, 1));
$kernel->run($queue, 1, [$out, zeros($context, 1)]);
show($out->toArray($queue));
?>
--EXPECT--
0
[1,[42]]
OpenCLException: clEnqueueNDRangeKernel failed with CL_INVALID_KERNEL_ARGS (-52): parameter 0 (global int* out) of kernel "k" is not set
[0]
