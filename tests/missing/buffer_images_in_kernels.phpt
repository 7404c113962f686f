--TEST--
Where a launch with nothing but a 1D image over a buffer would crash, the exception names the feature and the device
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needsLackOf('launches with a lone image over a buffer');
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, Image, Program};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$buffer = new Buffer($context, 1024);
$source = 'kernel void k(read_only image1d_buffer_t row, global int* none) {}';
$kernel = Program::fromSource($context, $source)->kernel('k');
failsOnDevice(fn () => $kernel->run($queue, 1, [Image::fromBuffer($buffer, [2]), null]));
failsOnDevice(fn () => Image::fromBuffer($buffer->subBuffer(0, 8), [2]));
?>
--EXPECT--
OpenCLException: clEnqueueNDRangeKernel failed with CL_INVALID_OPERATION (-59): the device "<device>" does not support a 1D image over a buffer as a kernel's only memory object
OpenCLException: clCreateImage failed with CL_INVALID_OPERATION (-59): the device "<device>" does not support images over sub-buffers
