--TEST--
Without sub-groups, the exception names the feature and the device
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needsLackOf('sub-groups');
?>
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL};

require __DIR__ . '/../support/features.php';

$affine = sharedProgram(Context::create(), 'arguments')->kernel('affine');
failsOnDevice(fn () => $affine->getSubGroupInfo(OpenCL::CL_KERNEL_MAX_NUM_SUB_GROUPS));
?>
--EXPECT--
OpenCLException: clGetKernelSubGroupInfo failed with CL_INVALID_OPERATION (-59): the device "<device>" does not support sub-groups
