--TEST--
After a failure, each device of a two-device context gives status, options, log and type
--ENV--
POCL_DEVICES=pthread pthread
--SKIPIF--
<?php

require __DIR__ . '/../support/classic.php';

skipUnless(twoDevices() !== null, 'second device on its platform');
?>
--CAPTURE_STDIO--
STDIN STDOUT
--FILE--
<?php

use Rindow\OpenCL\Context;

require __DIR__ . '/../support/build_failures.php';

$context = new Context(twoDevices());
showBuildFailures($context);
showLinkFailure($context);
?>
--EXPECT--
["clBuildProgram",-11,"CL_BUILD_PROGRAM_FAILURE",true]
[-2,"-DFACTOR=misspelt",true,0]
[-2,"-DFACTOR=misspelt",true,0]
[[6.0,9.0,12.0],[6.0,9.0,12.0]]
["clCompileProgram",-15,"CL_COMPILE_PROGRAM_FAILURE",true]
[-2,"-DFACTOR=misspelt",true,0]
[-2,"-DFACTOR=misspelt",true,0]
[[6.0,9.0,12.0],[6.0,9.0,12.0]]
["clLinkProgram",-17,"CL_LINK_PROGRAM_FAILURE",true]
[6.0,9.0,12.0]
