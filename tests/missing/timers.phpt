--TEST--
Without timers, the exception names the feature and the device
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needsLackOf('timers');
?>
--FILE--
<?php

use Rindow\OpenCL\Context;

require __DIR__ . '/../support/features.php';

failsOnDevice(fn () => Context::create()->getDevices()->getTimers());
?>
--EXPECT--
OpenCLException: clGetDeviceAndHostTimer failed with CL_INVALID_OPERATION (-59): the device "<device>" does not support synchronized timers
