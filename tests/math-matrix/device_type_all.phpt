--TEST--
polite-math's CL_DEVICE_TYPE_ALL, which is -1, means every device type
--FILE--
<?php

use Rindow\OpenCL\{Context, DeviceList, OpenCL};

require __DIR__ . '/../support/common.php';

$platform = deviceInfo(OpenCL::CL_DEVICE_PLATFORM);
show(count(new DeviceList($platform, 0, -1)) === count(new DeviceList($platform)));
show(count((new Context(-1))->getDevices()) === count((new Context(OpenCL::CL_DEVICE_TYPE_ALL))->getDevices()));
?>
--EXPECT--
true
true
