--TEST--
A driver with NVIDIA's name gets the ways around that one's faults, and they give the right results
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/faults/Shim.php';

needs('images');
Rindow\OpenCL\Tests\Faults\Shim::skipUnlessBuildable();
?>
--FILE--
<?php

use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../support/faults/Shim.php';

Shim::run(__DIR__ . '/../support/faults/nvidia_remedies.php');
?>
--EXPECT--
sub-buffers: 31 32 13 4; clCreateSubBuffer 2, clReleaseMemObject 0
migration: 3 events, 31 32 13 4; clEnqueueMigrateMemObjects 1
absent kernels: -46 -46 -46; clCreateKernel 1
narrow range: 9; clEnqueueNDRangeKernel 2
copy to a 1D array: 0 0 0 0 0 4 8 0 0 12 16 0; clEnqueueCopyBufferToImage 2
held fill of a 3D image: 0 0 0 0 0 7 0 7 0 7 0 7; clEnqueueCopyBufferToImage 1
held fill of a 1D array: 0 0 0 0 0 7 7 0 0 7 7 0; clEnqueueCopyBufferToImage 2
exit 0, 0 references left
