--TEST--
Where 1D images and image arrays do not work they are refused, and 2D ones are not
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('images');
?>
--INI--
rindow_opencl.workarounds=OnlyPlainImages
--FILE--
<?php

use Rindow\OpenCL\{Buffer, Image, OpenCL};

require __DIR__ . '/../support/common.php';

[$context] = contextAndQueue();
failsOnDevice(fn () => new Image($context, [4]));
failsOnDevice(fn () => new Image($context, [4, 2], type: OpenCL::CL_MEM_OBJECT_IMAGE1D_ARRAY));
failsOnDevice(fn () => Image::fromBuffer(new Buffer($context, 64), [4]));
show((new Image($context, [4, 2]))->getInfo(OpenCL::CL_IMAGE_HEIGHT));
?>
--EXPECT--
OpenCLException: clCreateImage failed with CL_INVALID_OPERATION (-59): the device "<device>" does not support 1D images and image arrays
OpenCLException: clCreateImage failed with CL_INVALID_OPERATION (-59): the device "<device>" does not support 1D images and image arrays
OpenCLException: clCreateImage failed with CL_INVALID_OPERATION (-59): the device "<device>" does not support 1D images and image arrays
2
