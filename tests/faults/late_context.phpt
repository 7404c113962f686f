--TEST--
Small arrays create no context, and one that fails to be created is tried again
--SKIPIF--
<?php

require __DIR__ . '/../support/faults/Shim.php';

Rindow\OpenCL\Tests\Faults\Shim::skipUnlessBuildable();
?>
--INI--
rindow_opencl.host_limit=auto
--FILE--
<?php

require __DIR__ . '/../support/faults/Shim.php';

Rindow\OpenCL\Tests\Faults\Shim::run(__DIR__ . '/../support/faults/late_context.php');
?>
--EXPECTF--
[45,[]]
OpenCLException: clCreateContext failed with CL_OUT_OF_HOST_MEMORY%s
OpenCLException: clCreateCommandQueue failed with CL_OUT_OF_HOST_MEMORY%s
[80,45]
exit 0, 0 references left
