--TEST--
On a driver with NVIDIA's name, a CLBlast routine waits for the queues only while a user event may have left a backlog
--SKIPIF--
<?php

require __DIR__ . '/../support/clblast/setup.php';
require __DIR__ . '/../support/faults/Shim.php';

skipWithoutCLBlast();
Rindow\OpenCL\Tests\Faults\Shim::skipUnlessBuildable();
?>
--FILE--
<?php

use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../support/faults/Shim.php';

Shim::run(__DIR__ . '/../support/faults/nvidia_backlog.php');
?>
--EXPECT--
before any user event: 5 6; clFinish 0
while one is unset: 5 6; clFinish 1
once it is set: 5 6; clFinish 3
after that: 5 6; clFinish 0
exit 0, 0 references left
