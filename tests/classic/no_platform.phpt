--TEST--
With a loader but no driver, the first use says what to install
--SKIPIF--
<?php

require __DIR__ . '/../support/common.php';

if (PHP_OS_FAMILY !== 'Linux') {
    exit('skip only the ICD loaders of Linux can be given an empty list of drivers');
}
?>
--ENV--
OCL_ICD_VENDORS={PWD}
OCL_ICD_FILENAMES=
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL, PlatformList};

require __DIR__ . '/../support/classic.php';

fails(fn () => new PlatformList());
fails(fn () => new Context(OpenCL::CL_DEVICE_TYPE_DEFAULT));
fails(fn () => Context::create());
show(errorCode(fn () => new PlatformList()));
?>
--EXPECT--
OpenCLException: clGetPlatformIDs failed with CL_PLATFORM_NOT_FOUND_KHR (-1001): no OpenCL driver is installed; install your GPU vendor's, or pocl-opencl-icd for the CPU
OpenCLException: clGetPlatformIDs failed with CL_PLATFORM_NOT_FOUND_KHR (-1001): no OpenCL driver is installed; install your GPU vendor's, or pocl-opencl-icd for the CPU
OpenCLException: clGetPlatformIDs failed with CL_PLATFORM_NOT_FOUND_KHR (-1001): no OpenCL driver is installed; install your GPU vendor's, or pocl-opencl-icd for the CPU
-1001
