--TEST--
A failed link throws from the constructor, with the linker's log
--SKIPIF--
<?php

require __DIR__ . '/../support/common.php';

skipUnless(deviceName() !== 'Oclgrind Simulator', 'linker that reports undefined functions');
?>
--CAPTURE_STDIO--
STDIN STDOUT
--FILE--
<?php

use Rindow\OpenCL\Context;

require __DIR__ . '/../support/build_failures.php';

showLinkFailure(Context::create());
?>
--EXPECT--
["clLinkProgram",-17,"CL_LINK_PROGRAM_FAILURE",true]
[6.0,9.0,12.0]
