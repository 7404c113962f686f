--TEST--
Only 2D images of four 8-bit channels go to GD
--EXTENSIONS--
gd
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('images');
?>
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, Context, Image, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();

fails(fn () => (new Image($context, [2, 2, 2]))->toGd($queue));
fails(fn () => (new Image($context, [2, 2], OpenCL::CL_RGBA, OpenCL::CL_FLOAT))->toGd($queue));
fails(fn () => (new Image($context, [2, 2]))->toGd(new CommandQueue(Context::create())));
fails(fn () => Image::fromGd($context, new stdClass()));
fails(fn () => Image::fromGd($context, imagecreatetruecolor(1, 1), OpenCL::CL_MEM_USE_HOST_PTR));
?>
--EXPECT--
LogicException: Rindow\OpenCL\Image::toGd(): the image must be 2D, CL_RGBA or CL_BGRA, and CL_UNORM_INT8 or CL_UNSIGNED_INT8
LogicException: Rindow\OpenCL\Image::toGd(): the image must be 2D, CL_RGBA or CL_BGRA, and CL_UNORM_INT8 or CL_UNSIGNED_INT8
InvalidArgumentException: Rindow\OpenCL\Image::toGd(): Argument #1 ($queue) must belong to the same context as the other objects of the call
TypeError: Rindow\OpenCL\Image::fromGd(): Argument #2 ($image) must be of type GdImage, stdClass given
InvalidArgumentException: Rindow\OpenCL\Image::fromGd(): Argument #3 ($flags) must hold only the CL_MEM_* flags that apply here, but also holds 8
