--TEST--
OpenCLException and BuildException
--CAPTURE_STDIO--
STDIN STDOUT
--FILE--
<?php

use Rindow\OpenCL\{Buffer, BuildException, Context, OpenCL, OpenCLException, Program};

require __DIR__ . '/../support/common.php';

echo implode(' < ', class_parents(BuildException::class)), "\n";

try {
    new Buffer(Context::create(), PHP_INT_MAX);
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
    Program::fromSource(Context::create(), '#error broken on purpose');
} catch (BuildException $e) {
    $copy = unserialize(serialize($e));
    show([$copy->getErrorName(), str_contains($copy->getBuildLog(), 'broken on purpose')]);
}
?>
--EXPECT--
Rindow\OpenCL\OpenCLException < RuntimeException < Exception
[-61,"CL_INVALID_BUFFER_SIZE",true]
clCreateBuffer failed with CL_INVALID_BUFFER_SIZE (-61): the size exceeds CL_DEVICE_MAX_MEM_ALLOC_SIZE
every error code has its name
63
["CL_UNKNOWN_ERROR","CL_UNKNOWN_ERROR"]
made by hand, and stored
""
["CL_BUILD_PROGRAM_FAILURE",true]
