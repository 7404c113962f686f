--TEST--
DeviceList::partition() refuses a split that cannot be made
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('sub-devices');
?>
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL};

require __DIR__ . '/../support/features.php';

$devices = Context::create()->getDevices();
$splits = [
    [],
    [12345, 1],
    [OpenCL::CL_DEVICE_PARTITION_EQUALLY],
    [OpenCL::CL_DEVICE_PARTITION_EQUALLY, 0],
    [OpenCL::CL_DEVICE_PARTITION_EQUALLY, 1, 1],
    [OpenCL::CL_DEVICE_PARTITION_EQUALLY, 100000],
    [OpenCL::CL_DEVICE_PARTITION_EQUALLY, 'two'],
    [OpenCL::CL_DEVICE_PARTITION_BY_COUNTS, 1, -1],
    [OpenCL::CL_DEVICE_PARTITION_BY_COUNTS, 1, 100000],
];
foreach ($splits as $properties) {
    failsOnDevice(fn () => $devices->partition($properties));
}
fails(fn () => $devices->partition([OpenCL::CL_DEVICE_PARTITION_EQUALLY, 1], 1));
?>
--EXPECTF--
InvalidArgumentException: Rindow\OpenCL\DeviceList::partition(): Argument #1 ($properties) must be a CL_DEVICE_PARTITION_* scheme followed by its values
InvalidArgumentException: Rindow\OpenCL\DeviceList::partition(): Argument #1 ($properties) must be a CL_DEVICE_PARTITION_* scheme followed by its values
InvalidArgumentException: Rindow\OpenCL\DeviceList::partition(): Argument #1 ($properties) must be a CL_DEVICE_PARTITION_* scheme followed by its values
InvalidArgumentException: Rindow\OpenCL\DeviceList::partition(): Argument #1 ($properties) must give each part at least 1 compute unit, and all together at most the device's %d
InvalidArgumentException: Rindow\OpenCL\DeviceList::partition(): Argument #1 ($properties) must be a CL_DEVICE_PARTITION_* scheme followed by its values
InvalidArgumentException: Rindow\OpenCL\DeviceList::partition(): Argument #1 ($properties) must give each part at least 1 compute unit, and all together at most the device's %d
TypeError: Rindow\OpenCL\DeviceList::partition(): Argument #1 ($properties) must hold only values of type int, string given
InvalidArgumentException: Rindow\OpenCL\DeviceList::partition(): Argument #1 ($properties) must give each part at least 1 compute unit, and all together at most the device's %d
InvalidArgumentException: Rindow\OpenCL\DeviceList::partition(): Argument #1 ($properties) must give each part at least 1 compute unit, and all together at most the device's %d
OutOfRangeException: Rindow\OpenCL\DeviceList::partition(): Argument #2 ($index) must be from 0 to 0, but is 1
