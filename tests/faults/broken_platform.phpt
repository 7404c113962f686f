--TEST--
A platform whose driver fails is passed over, and shows only when no device is found
--SKIPIF--
<?php

require __DIR__ . '/../support/faults/Shim.php';

Rindow\OpenCL\Tests\Faults\Shim::skipUnlessBuildable();
?>
--FILE--
<?php

use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../support/faults/Shim.php';

Shim::run(__DIR__ . '/../support/faults/broken_platform.php');
?>
--EXPECT--
create: [4,2]
classic: [4,2]
by index: [4,2]
platform 0 could not be used: clGetDeviceIDs failed with CL_OUT_OF_HOST_MEMORY (-6): the driver could not allocate host memory
OpenCLException: clGetDeviceIDs failed with CL_OUT_OF_HOST_MEMORY (-6): the driver could not allocate host memory
OpenCLException: clGetDeviceIDs failed with CL_OUT_OF_HOST_MEMORY (-6): the driver could not allocate host memory
exit 0, 0 references left
