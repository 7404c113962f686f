--TEST--
The code block of the page on drivers makes a queue for each device
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/manual.php';
skipWithoutCheckout();
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.php';

runFragments(
    'docs/drivers.md',
    'use Rindow\OpenCL\{CommandQueue, Context, DeviceList, PlatformList};',
    'var_dump(count($queues) === count($context->getDevices()));',
);
?>
--EXPECTF--
bool(true)
