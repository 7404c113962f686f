--TEST--
Only large narrow ranges get wide groups, and a driver that refuses those chooses its own
--SKIPIF--
<?php

require __DIR__ . '/../support/faults/Shim.php';
Rindow\OpenCL\Tests\Faults\Shim::skipUnlessBuildable();
?>
--FILE--
<?php

use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../support/faults/Shim.php';

Shim::run(__DIR__ . '/../support/faults/grouping.php');
?>
--EXPECT--
narrow: launched again, and wrote 9
turned off: -6
small: -6
wide: -6
with a group size: -6
exit 0, 0 references left
