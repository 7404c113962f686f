--TEST--
Kernel::getArgInfo() refuses a bad index or query
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL};

require __DIR__ . '/../support/features.php';

$affine = sharedProgram(Context::create(), 'arguments')->kernel('affine');

fails(fn () => $affine->getArgInfo(3, OpenCL::CL_KERNEL_ARG_NAME));
fails(fn () => $affine->getArgInfo(-1, OpenCL::CL_KERNEL_ARG_NAME));
fails(fn () => $affine->getArgInfo(0, OpenCL::CL_DEVICE_NAME));
?>
--EXPECT--
OutOfRangeException: Rindow\OpenCL\Kernel::getArgInfo(): Argument #1 ($arg_index) must be the index of one of the 3 parameters of kernel "affine", but is 3
OutOfRangeException: Rindow\OpenCL\Kernel::getArgInfo(): Argument #1 ($arg_index) must be the index of one of the 3 parameters of kernel "affine", but is -1
InvalidArgumentException: Rindow\OpenCL\Kernel::getArgInfo(): Argument #2 ($param_name) must be one of the queries that this method answers, but is 4139
