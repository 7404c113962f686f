--TEST--
A failed build or compile throws with its code and log, and the Program stays usable
--CAPTURE_STDIO--
STDIN STDOUT
--FILE--
<?php

use Rindow\OpenCL\Context;

require __DIR__ . '/../support/build_failures.php';

showBuildFailures(Context::create());
?>
--EXPECT--
["clBuildProgram",-11,"CL_BUILD_PROGRAM_FAILURE",true]
[-2,"-DFACTOR=misspelt",true,0]
[[6.0,9.0,12.0]]
["clCompileProgram",-15,"CL_COMPILE_PROGRAM_FAILURE",true]
[-2,"-DFACTOR=misspelt",true,0]
[[6.0,9.0,12.0]]
