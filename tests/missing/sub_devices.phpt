--TEST--
Without sub-devices, the exception names the feature and the device
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needsLackOf('sub-devices');
?>
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL};

require __DIR__ . '/../support/features.php';

failsOnDevice(fn () => Context::create()->getDevices()->partition([OpenCL::CL_DEVICE_PARTITION_EQUALLY, 1]));
?>
--EXPECT--
OpenCLException: clCreateSubDevices failed with CL_INVALID_OPERATION (-59): the device "<device>" does not support sub-devices
