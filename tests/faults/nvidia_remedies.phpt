--TEST--
A driver with NVIDIA's name gets the ways around that one's faults, and they give the right results
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/faults/Shim.php';

needs('images');
$platform = platformInfo(Rindow\OpenCL\OpenCL::CL_PLATFORM_NAME);
skipUnless($platform !== 'rusticl', 'copies between a 1D image array and a 2D image');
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
buffer to 1D array: 0 0 0 0 0 4 8 0 0 12 16 0; clEnqueueCopyImage 2
1D array to buffer: 0 8 9 10 11 16 17 18 19; clEnqueueCopyImage 2
1D array to 3D image: 0 0 0 0 4 8 12 16 0 0 0 0; clEnqueueCopyImage 2
held copy that fails midway: -6 -59 4 8 0 0; clEnqueueCopyImage 2
held 3D fill: 0 0 0 0 0 7 0 7 0 7 0 7; clEnqueueCopyBufferToImage 1
exit 0, 0 references left
