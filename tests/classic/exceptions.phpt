--TEST--
OpenCLException and BuildException
--CAPTURE_STDIO--
STDIN STDOUT
--FILE--
<?php

use Rindow\OpenCL\{Buffer, BuildException, CommandQueue, Context, OpenCL, OpenCLException, Program};

require __DIR__ . '/../support/common.php';

echo implode(' < ', class_parents(BuildException::class)), "\n";

$context = Context::create();
$buffer = new Buffer($context, 16);
try {
    $buffer->copy(new CommandQueue($context), $buffer, 8, 0, 4);
} catch (OpenCLException $e) {
    show([$e->getCode(), $e->getErrorName(), $e->getLine() === __LINE__ - 2]);
    echo $e->getMessage(), "\n";
}

echo "every error code has its name\n";
$named = 0;
foreach ((new ReflectionClass(OpenCL::class))->getConstants() as $name => $code) {
    if ($code < 0 && !in_array($name, ['CL_BUILD_NONE', 'CL_BUILD_ERROR', 'CL_BUILD_IN_PROGRESS'], true)) {
        $actual = (new OpenCLException('', $code))->getErrorName();
        echo $actual === $name ? '' : "$name is called $actual\n";
        $named++;
    }
}
show($named);
show([(new OpenCLException('', -9999))->getErrorName(), (new OpenCLException('', (1 << 32) - 11))->getErrorName()]);

echo "made by hand, and stored\n";
show((new BuildException('mine', -11))->getBuildLog());
ini_set('zend.exception_ignore_args', '1');
try {
    Program::fromSource($context, '#error broken on purpose');
} catch (BuildException $e) {
    $copy = unserialize(serialize($e));
    show([$copy->getErrorName(), str_contains($copy->getBuildLog(), 'broken on purpose')]);
}
?>
--EXPECT--
Rindow\OpenCL\OpenCLException < RuntimeException < Exception
[-8,"CL_MEM_COPY_OVERLAP",true]
clEnqueueCopyBuffer failed with CL_MEM_COPY_OVERLAP (-8): the source and the destination overlap
every error code has its name
63
["CL_UNKNOWN_ERROR","CL_UNKNOWN_ERROR"]
made by hand, and stored
""
["CL_BUILD_PROGRAM_FAILURE",true]
