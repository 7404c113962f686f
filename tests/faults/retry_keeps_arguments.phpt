--TEST--
A destructor that rebinds a kernel while memory is freed does not change the launch that is tried again
--SKIPIF--
<?php

require __DIR__ . '/../support/faults/Shim.php';

Rindow\OpenCL\Tests\Faults\Shim::skipUnlessBuildable();
?>
--FILE--
<?php

use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../support/faults/Shim.php';

Shim::run(__DIR__ . '/../support/faults/retry_keeps_arguments.php');
?>
--EXPECT--
[[11,12],[103,104]]
exit 0, 0 references left
