--TEST--
Context::create() lists the devices there are when none matches
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCLException};

require __DIR__ . '/../support/features.php';

$name = deviceName();
$attempt = function (?string $device) use ($name) {
    try {
        Context::create($device);
    } catch (OpenCLException $e) {
        echo $e->getErrorName(), str_contains($e->getMessage(), $name) ? ', lists devices: ' : ': ';
        echo strtok($e->getMessage(), "\n"), "\n";
    }
};

$attempt('no such device');
$attempt('0:99');
$attempt('99999999999999999999:0');
fails(fn () => Context::create("cpu\0"));
putenv('RINDOW_OPENCL_DEVICE=abacus');
$attempt(null);
?>
--EXPECT--
CL_DEVICE_NOT_FOUND, lists devices: clGetDeviceIDs failed with CL_DEVICE_NOT_FOUND (-1): no device matches "no such device"; install its vendor's OpenCL driver, or choose one of these:
CL_DEVICE_NOT_FOUND, lists devices: clGetDeviceIDs failed with CL_DEVICE_NOT_FOUND (-1): no device matches "0:99"; install its vendor's OpenCL driver, or choose one of these:
CL_DEVICE_NOT_FOUND, lists devices: clGetDeviceIDs failed with CL_DEVICE_NOT_FOUND (-1): no device matches "99999999999999999999:0"; install its vendor's OpenCL driver, or choose one of these:
InvalidArgumentException: Rindow\OpenCL\Context::create(): Argument #1 ($device) must not contain any NUL bytes
CL_DEVICE_NOT_FOUND, lists devices: clGetDeviceIDs failed with CL_DEVICE_NOT_FOUND (-1): no device matches "abacus"; install its vendor's OpenCL driver, or choose one of these:
