--TEST--
A device is found by the name of its board, which AMD's driver keeps apart
--SKIPIF--
<?php

require __DIR__ . '/../support/faults/Shim.php';

Rindow\OpenCL\Tests\Faults\Shim::skipUnlessBuildable();
?>
--FILE--
<?php

use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../support/faults/Shim.php';

Shim::run(__DIR__ . '/../support/faults/board_name.php');
?>
--EXPECT--
"AMD Radeon RX 6800"
true
exit 0, 0 references left
