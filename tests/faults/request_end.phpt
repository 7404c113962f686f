--TEST--
Calls that fail while a request is being cleaned up do no harm
--SKIPIF--
<?php

require __DIR__ . '/../support/faults/Shim.php';
Rindow\OpenCL\Tests\Faults\Shim::skipUnlessBuildable();
?>
--FILE--
<?php

use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../support/faults/Shim.php';

$faults = ['clRelease*' => 1000, 'clGet*' => 1000, 'clEnqueue*' => 1000, 'clSetUserEventStatus' => 1, 'clFinish' => 1];
foreach ($faults as $pattern => $times) {
    echo "$pattern: ";
    Shim::run(__DIR__ . '/../support/faults/request_end.php', $pattern, "$times");
}
?>
--EXPECT--
clRelease*: exit 0, 0 references left
clGet*: exit 0, 0 references left
clEnqueue*: exit 0, 0 references left
clSetUserEventStatus: exit 0, 0 references left
clFinish: exit 0, 0 references left
