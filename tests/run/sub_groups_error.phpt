--TEST--
Kernel::getSubGroupInfo() refuses a bad query or input
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('sub-groups');
?>
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL};

require __DIR__ . '/../support/features.php';

$affine = sharedProgram(Context::create(), 'arguments')->kernel('affine');

fails(fn () => $affine->getSubGroupInfo(OpenCL::CL_DEVICE_NAME));
fails(fn () => $affine->getSubGroupInfo(OpenCL::CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE));
fails(fn () => $affine->getSubGroupInfo(OpenCL::CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, 0));
fails(fn () => $affine->getSubGroupInfo(OpenCL::CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE, [1, 1, 1, 1]));
fails(fn () => $affine->getSubGroupInfo(OpenCL::CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT));
fails(fn () => $affine->getSubGroupInfo(OpenCL::CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, 0));
fails(fn () => $affine->getSubGroupInfo(OpenCL::CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT, [1, 2]));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\Kernel::getSubGroupInfo(): Argument #1 ($param_name) must be one of the queries that this method answers, but is 4139
InvalidArgumentException: Rindow\OpenCL\Kernel::getSubGroupInfo(): Argument #2 ($input) must be a work-group size for this query
InvalidArgumentException: Rindow\OpenCL\Kernel::getSubGroupInfo(): Argument #2 ($input) must be at least 1 in dimension 0, but is 0
InvalidArgumentException: Rindow\OpenCL\Kernel::getSubGroupInfo(): Argument #2 ($input) must have one to three entries, but has 4
InvalidArgumentException: Rindow\OpenCL\Kernel::getSubGroupInfo(): Argument #2 ($input) must be a sub-group count for this query
InvalidArgumentException: Rindow\OpenCL\Kernel::getSubGroupInfo(): Argument #2 ($input) must be at least 1 in dimension 0, but is 0
InvalidArgumentException: Rindow\OpenCL\Kernel::getSubGroupInfo(): Argument #2 ($input) must be a sub-group count for this query
