--TEST--
With no matching device, the error says what there is and what to install
--SKIPIF--
<?php

use Rindow\OpenCL\{Context, OpenCL};

require __DIR__ . '/../support/classic.php';

if (errorCode(fn () => new Context(OpenCL::CL_DEVICE_TYPE_CUSTOM)) === null) {
    exit('skip this machine has a custom device');
}
?>
--FILE--
<?php

use Rindow\OpenCL\{Context, DeviceList, OpenCL};

require __DIR__ . '/../support/classic.php';

fails(fn () => new Context(OpenCL::CL_DEVICE_TYPE_CUSTOM));
fails(fn () => new DeviceList(deviceInfo(OpenCL::CL_DEVICE_PLATFORM), 0, OpenCL::CL_DEVICE_TYPE_CUSTOM));
fails(fn () => Context::create('no such device'));
show(errorCode(fn () => new Context(OpenCL::CL_DEVICE_TYPE_CUSTOM)));
?>
--EXPECTF--
OpenCLException: clGetDeviceIDs failed with CL_DEVICE_NOT_FOUND (-1): no device has the requested type; install its vendor's OpenCL driver, or pocl-opencl-icd for the CPU
OpenCLException: clGetDeviceIDs failed with CL_DEVICE_NOT_FOUND (-1): no device has the requested type; install its vendor's OpenCL driver, or pocl-opencl-icd for the CPU
OpenCLException: clGetDeviceIDs failed with CL_DEVICE_NOT_FOUND (-1): no device matches "no such device"; install its vendor's OpenCL driver, or choose one of these:
  0:0 %a
-1
