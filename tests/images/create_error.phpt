--TEST--
An Image refuses bad shapes, formats, types and host buffers
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('images');
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, Context, DType, HostBuffer, Image, OpenCL};

require __DIR__ . '/../support/features.php';

$context = Context::create();

fails(fn () => new Image($context, []));
fails(fn () => new Image($context, [1, 1, 1, 1]));
fails(fn () => new Image($context, [4, 0]));
fails(fn () => new Image($context, [4, -1]));
failsOnDevice(fn () => new Image($context, [4, 1 << 30]));
failsOnDevice(fn () => new Image($context, [PHP_INT_MAX, PHP_INT_MAX, 4]));
fails(fn () => new Image($context, [4, 4], 12345));
fails(fn () => new Image($context, [4, 4], OpenCL::CL_RGBA, 12345));
failsOnDevice(fn () => new Image($context, [4, 4], OpenCL::CL_RGB, OpenCL::CL_FLOAT));
fails(fn () => new Image($context, [4, 4], type: OpenCL::CL_MEM_OBJECT_BUFFER));
fails(fn () => new Image($context, [4, 4], type: OpenCL::CL_MEM_OBJECT_IMAGE3D));
fails(fn () => new Image($context, [4], type: OpenCL::CL_MEM_OBJECT_IMAGE1D_BUFFER));
fails(fn () => new Image($context, [4, 4], flags: OpenCL::CL_MEM_USE_HOST_PTR));
fails(fn () => new Image($context, [4, 4], host_buffer: new HostBuffer(63, DType::uint8)));
fails(fn () => new Image($context, [4, 4], host_buffer: new stdClass()));
fails(fn () => Image::fromBuffer(new Buffer($context, 15), [4]));
fails(fn () => Image::fromBuffer(new Buffer($context, 64), [2, 2, 2]));
fails(fn () => (new Image($context, [4]))->getInfo(OpenCL::CL_DEVICE_NAME));
fails(fn () => $context->getSupportedImageFormats(null, 12345));
fails(fn () => $context->getSupportedImageFormats(-1));
?>
--EXPECTF--
InvalidArgumentException: Rindow\OpenCL\Image::__construct(): Argument #2 ($shape) must have one to three entries, but has 0
InvalidArgumentException: Rindow\OpenCL\Image::__construct(): Argument #2 ($shape) must have one to three entries, but has 4
InvalidArgumentException: Rindow\OpenCL\Image::__construct(): Argument #2 ($shape) must be at least 1 in dimension 1, but is 0
InvalidArgumentException: Rindow\OpenCL\Image::__construct(): Argument #2 ($shape) must be at least 1 in dimension 1, but is -1
InvalidArgumentException: Rindow\OpenCL\Image::__construct(): Argument #2 ($shape) must be at most %d in dimension 1 on "<device>", but is 1073741824
InvalidArgumentException: Rindow\OpenCL\Image::__construct(): Argument #2 ($shape) must be at most %d in dimension 0 on "<device>", but is 9223372036854775807
InvalidArgumentException: Rindow\OpenCL\Image::__construct(): Argument #3 ($channel_order) must be a channel order, such as CL_RGBA or CL_R
InvalidArgumentException: Rindow\OpenCL\Image::__construct(): Argument #4 ($channel_type) must be a channel type, such as CL_UNORM_INT8 or CL_FLOAT
OpenCLException: clCreateImage failed with CL_IMAGE_FORMAT_NOT_SUPPORTED (-10): the device "<device>" does not support this format; see Context::getSupportedImageFormats()
InvalidArgumentException: Rindow\OpenCL\Image::__construct(): Argument #6 ($type) must be a CL_MEM_OBJECT_IMAGE* constant
InvalidArgumentException: Rindow\OpenCL\Image::__construct(): Argument #2 ($shape) must have 3 entries for this type of image, but has 2
InvalidArgumentException: Rindow\OpenCL\Image::__construct(): Argument #6 ($type) must not be CL_MEM_OBJECT_IMAGE1D_BUFFER, which Image::fromBuffer() makes
InvalidArgumentException: Rindow\OpenCL\Image::__construct(): Argument #7 ($host_buffer) must be given with CL_MEM_COPY_HOST_PTR or CL_MEM_USE_HOST_PTR
InvalidArgumentException: Rindow\OpenCL\Image::__construct(): Argument #7 ($host_buffer) must hold the 64 bytes that the call needs, but holds 63
TypeError: Rindow\OpenCL\Image::__construct(): Argument #7 ($host_buffer) must be a host buffer, such as a HostBuffer, stdClass given
InvalidArgumentException: Rindow\OpenCL\Image::fromBuffer(): Argument #2 ($shape) must stay within the 15 bytes of the buffer, but needs 16
InvalidArgumentException: Rindow\OpenCL\Image::fromBuffer(): Argument #2 ($shape) must have one or two entries
InvalidArgumentException: Rindow\OpenCL\Image::getInfo(): Argument #1 ($param_name) must be one of the queries that this method answers, but is 4139
InvalidArgumentException: Rindow\OpenCL\Context::getSupportedImageFormats(): Argument #2 ($type) must be a CL_MEM_OBJECT_IMAGE* constant
InvalidArgumentException: Rindow\OpenCL\Context::getSupportedImageFormats(): Argument #1 ($flags) must be at least 0, but is -1
