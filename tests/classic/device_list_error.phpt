--TEST--
DeviceList refuses bad indexes, types and queries
--FILE--
<?php

use Rindow\OpenCL\{Context, DeviceList, OpenCL};

require __DIR__ . '/../support/common.php';

$platform = deviceInfo(OpenCL::CL_DEVICE_PLATFORM);
$devices = Context::create()->getDevices();
fails(fn () => new DeviceList($devices));
fails(fn () => new DeviceList($platform, 1));
fails(fn () => new DeviceList($platform, -1));
fails(fn () => new DeviceList($platform, 0, 1 << 40));
fails(fn () => $devices->getOne(1));
fails(fn () => $devices->getOne(-1));
fails(fn () => $devices->append($platform));
fails(fn () => $devices->getInfo(1, OpenCL::CL_DEVICE_NAME));
fails(fn () => $devices->getInfo(0, OpenCL::CL_PLATFORM_NAME));
fails(fn () => $devices->getInfo(0, -1));
show(count($devices));
?>
--EXPECT--
TypeError: Rindow\OpenCL\DeviceList::__construct(): Argument #1 ($platforms) must be of type Rindow\OpenCL\PlatformList, Rindow\OpenCL\DeviceList given
OutOfRangeException: Rindow\OpenCL\DeviceList::__construct(): Argument #2 ($index) must be from 0 to 0, but is 1
OutOfRangeException: Rindow\OpenCL\DeviceList::__construct(): Argument #2 ($index) must be from 0 to 0, but is -1
InvalidArgumentException: Rindow\OpenCL\DeviceList::__construct(): Argument #3 ($device_type) must be a mask of CL_DEVICE_TYPE_* constants, but is 1099511627776
OutOfRangeException: Rindow\OpenCL\DeviceList::getOne(): Argument #1 ($index) must be from 0 to 0, but is 1
OutOfRangeException: Rindow\OpenCL\DeviceList::getOne(): Argument #1 ($index) must be from 0 to 0, but is -1
TypeError: Rindow\OpenCL\DeviceList::append(): Argument #1 ($devices) must be of type Rindow\OpenCL\DeviceList, Rindow\OpenCL\PlatformList given
OutOfRangeException: Rindow\OpenCL\DeviceList::getInfo(): Argument #1 ($index) must be from 0 to 0, but is 1
InvalidArgumentException: Rindow\OpenCL\DeviceList::getInfo(): Argument #2 ($param_name) must be one of the queries that this method answers, but is 2306
InvalidArgumentException: Rindow\OpenCL\DeviceList::getInfo(): Argument #2 ($param_name) must be one of the queries that this method answers, but is -1
1
