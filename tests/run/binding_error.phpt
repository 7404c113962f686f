--TEST--
Kernel::run() and setArgs() refuse unknown, repeated, surplus and missing arguments
--FILE--
<?php

use Rindow\OpenCL\Context;

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$affine = sharedProgram($context, 'arguments')->kernel('affine');
$data = zeros($context, 2);

fails(fn () => $affine->run($queue, 2, ['data' => $data, 'factr' => 1]));
fails(fn () => $affine->setArgs(factr: 1));
fails(fn () => $affine->run($queue, 2, [$data, 1, 2, 3]));
fails(fn () => $affine->run($queue, 2, [-1 => $data]));
fails(fn () => $affine->setArgs($data, 1, 2, 3));
fails(fn () => $affine->run($queue, 2, [$data, 1, 2, 'factor' => 3]));
fails(fn () => $affine->setArgs($data, data: $data));
fails(fn () => $affine->run($queue, 2, [$data, 1]));
fails(fn () => $affine->run($queue, 2, [zeros(Context::create(), 2), 1, 2]));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): kernel "affine" has no parameter "factr"; it takes (global int* data, int factor, int offset)
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): kernel "affine" has no parameter "factr"; it takes (global int* data, int factor, int offset)
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): kernel "affine" has no parameter 3; it takes (global int* data, int factor, int offset)
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): kernel "affine" has no parameter -1; it takes (global int* data, int factor, int offset)
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): kernel "affine" has no parameter 3; it takes (global int* data, int factor, int offset)
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 1 (int factor) of kernel "affine" is given both by position and by name
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (global int* data) of kernel "affine" is given both by position and by name
OpenCLException: clEnqueueNDRangeKernel failed with CL_INVALID_KERNEL_ARGS (-52): parameter 2 (int offset) of kernel "affine" is not set
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 0 (global int* data) of kernel "affine" must belong to the kernel's context
