--TEST--
Building a source again in any context compiles nothing, unless its options differ
--SKIPIF--
<?php

require __DIR__ . '/../support/faults/Shim.php';

Rindow\OpenCL\Tests\Faults\Shim::skipUnlessBuildable();
?>
--FILE--
<?php

use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../support/faults/Shim.php';

Shim::run(__DIR__ . '/../support/faults/second_build.php');
?>
--EXPECT--
{"0":1,"builds":1}
{"0":1,"builds":0}
{"0":2,"builds":1}
{"0":1,"builds":0}
exit 0, 0 references left
