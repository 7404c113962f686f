--TEST--
Program::fromSource() throws the compiler's log, and kernel() names the kernels there are
--CAPTURE_STDIO--
STDOUT
--FILE--
<?php

use Rindow\OpenCL\{BuildException, Context, Program};

require __DIR__ . '/../support/features.php';

$context = Context::create();

try {
    Program::fromSource($context, 'kernel void broken(global int* out) { *out = misspelt; }');
} catch (BuildException $e) {
    show([$e->getCode(), $e->getErrorName(), str_contains($e->getBuildLog(), 'misspelt')]);
    var_dump(str_contains($e->getMessage(), trim($e->getBuildLog())));
}
fails(fn () => Program::fromSource($context, ''));
fails(fn () => Program::fromSource($context, []));
fails(fn () => Program::fromSource($context, ['kernel void k() {}', 1]));
fails(fn () => Program::fromSource($context, 'kernel void k() {}', "-DA\0"));
fails(fn () => Program::fromSource($context, 'kernel void right(int unused) {}')->kernel('wrong'));
fails(fn () => (new Program($context, 'kernel void k() {}'))->kernel('k'));
fails(fn () => (new Program($context, 'kernel void k() {}'))->getKernelNames());
?>
--EXPECT--
[-11,"CL_BUILD_PROGRAM_FAILURE",true]
bool(true)
InvalidArgumentException: Rindow\OpenCL\Program::fromSource(): Argument #2 ($sources) must not be empty
InvalidArgumentException: Rindow\OpenCL\Program::fromSource(): Argument #2 ($sources) must not be empty
TypeError: Rindow\OpenCL\Program::fromSource(): Argument #2 ($sources) must hold only values of type string, int given
InvalidArgumentException: Rindow\OpenCL\Program::fromSource(): Argument #3 ($options) must not contain any NUL bytes
OpenCLException: clCreateKernel failed with CL_INVALID_KERNEL_NAME (-46): the program has no kernel "wrong"; it has right
OpenCLException: clCreateKernel failed with CL_INVALID_PROGRAM_EXECUTABLE (-45): the program has not been built; call build() first
OpenCLException: clGetProgramInfo failed with CL_INVALID_PROGRAM_EXECUTABLE (-45): the program has not been built; call build() first
