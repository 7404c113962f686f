--TEST--
Without 2D images over buffers, the exception names the feature and the device
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needsLackOf('2D images over buffers');
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, Context, Image};

require __DIR__ . '/../support/features.php';

failsOnDevice(fn () => Image::fromBuffer(new Buffer(Context::create(), 1024), [128, 2]));
?>
--EXPECT--
OpenCLException: clCreateImage failed with CL_INVALID_OPERATION (-59): the device "<device>" does not support 2D images over buffers
