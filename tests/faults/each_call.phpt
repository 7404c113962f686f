--TEST--
Whichever OpenCL call fails, its code is thrown or the result is still right, and no handle leaks
--SKIPIF--
<?php

require __DIR__ . '/../support/faults/Shim.php';
Rindow\OpenCL\Tests\Faults\Shim::skipUnlessBuildable();
?>
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../support/faults/Shim.php';

Shim::run(__DIR__ . '/../support/faults/each_call.php');
?>
--EXPECTF--
never failed: none
never threw: none
%d faults in %d of %d entry points
exit 0, 0 references left
