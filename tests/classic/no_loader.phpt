--TEST--
With no ICD loader the extension loads, and the first use says what to install
--INI--
rindow_opencl.opencl_library={PWD}/no-such-library.so
--FILE--
<?php

use Rindow\OpenCL\{Context, DType, EventList, HostBuffer, OpenCL, PlatformList};

require __DIR__ . '/../support/classic.php';

echo "what needs no driver works\n";
show([HostBuffer::fromArray([1, 2], DType::int8)->toArray(), count(new EventList())]);

fails(fn () => new PlatformList());
fails(fn () => new Context(OpenCL::CL_DEVICE_TYPE_DEFAULT));
fails(fn () => Context::create());
show(errorCode(fn () => new PlatformList()));
?>
--EXPECTF--
what needs no driver works
[[1,2],0]
OpenCLException: clGetPlatformIDs failed with CL_PLATFORM_NOT_FOUND_KHR (-1001): the OpenCL loader could not be opened (%s); install ocl-icd-libopencl1 and a driver: your GPU vendor's, or pocl-opencl-icd for the CPU
OpenCLException: clGetPlatformIDs failed with CL_PLATFORM_NOT_FOUND_KHR (-1001): the OpenCL loader could not be opened (%s); install ocl-icd-libopencl1 and a driver: your GPU vendor's, or pocl-opencl-icd for the CPU
OpenCLException: clGetPlatformIDs failed with CL_PLATFORM_NOT_FOUND_KHR (-1001): the OpenCL loader could not be opened (%s); install ocl-icd-libopencl1 and a driver: your GPU vendor's, or pocl-opencl-icd for the CPU
-1001
