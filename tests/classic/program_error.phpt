--TEST--
Program refuses bad modes, sources, headers, options and queries
--FILE--
<?php

use Rindow\OpenCL\{Context, Kernel, OpenCL, Program};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$source = classicSource();
$program = new Program($context, $source);

echo "sources\n";
fails(fn () => new Program($context, $source, 4));
fails(fn () => new Program($context, $source, -1));
fails(fn () => new Program($context, new stdClass()));
fails(fn () => new Program($context, ''));
fails(fn () => new Program($context, [$source, 42]));
fails(fn () => new Program($context, [$program]));
foreach (range(0, 3) as $mode) {
    fails(fn () => new Program($context, [], $mode));
}
fails(fn () => new Program($context, '', Program::TYPE_BINARY));
fails(fn () => new Program($context, 'no_such_kernel', Program::TYPE_BUILTIN_KERNEL));
fails(fn () => new Program($context, $source, Program::TYPE_COMPILED_PROGRAM));
fails(fn () => new Program($context, [$source], Program::TYPE_COMPILED_PROGRAM));
fails(fn () => new Program($context, [$program], Program::TYPE_COMPILED_PROGRAM));

echo "headers\n";
fails(fn () => $program->compile([$program]));
fails(fn () => $program->compile(['' => $program]));
fails(fn () => $program->compile(['a.h' => '#define A']));

echo "before a build\n";
fails(fn () => $program->getInfo(OpenCL::CL_PROGRAM_KERNEL_NAMES));
fails(fn () => $program->getBinaries());
fails(fn () => new Kernel($program, 'saxpy'));
show($program->getInfo(OpenCL::CL_PROGRAM_BINARIES));

echo "queries\n";
fails(fn () => $program->getInfo(OpenCL::CL_PROGRAM_BUILD_LOG));
fails(fn () => $program->getBuildInfo(OpenCL::CL_PROGRAM_SOURCE));
fails(fn () => $program->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_LOG, null, 1));
fails(fn () => $program->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_LOG, $context->getDevices(), -1));

echo "building\n";
fails(fn () => $program->build(null, $context));
$program->build();
$kernel = new Kernel($program, 'saxpy');
fails(fn () => $program->build());
fails(fn () => $program->compile());
show(saxpyResult($program));
?>
--EXPECTF--
sources
InvalidArgumentException: Rindow\OpenCL\Program::__construct(): Argument #3 ($mode) must be a Program::TYPE_* constant, but is 4
InvalidArgumentException: Rindow\OpenCL\Program::__construct(): Argument #3 ($mode) must be a Program::TYPE_* constant, but is -1
TypeError: Rindow\OpenCL\Program::__construct(): Argument #2 ($sources) must be of type array|string, stdClass given
InvalidArgumentException: Rindow\OpenCL\Program::__construct(): Argument #2 ($sources) must not be empty
TypeError: Rindow\OpenCL\Program::__construct(): Argument #2 ($sources) must hold only values of type string, int given
TypeError: Rindow\OpenCL\Program::__construct(): Argument #2 ($sources) must hold only values of type string, Rindow\OpenCL\Program given
InvalidArgumentException: Rindow\OpenCL\Program::__construct(): Argument #2 ($sources) must not be empty
InvalidArgumentException: Rindow\OpenCL\Program::__construct(): Argument #2 ($sources) must not be empty
InvalidArgumentException: Rindow\OpenCL\Program::__construct(): Argument #2 ($sources) must not be empty
InvalidArgumentException: Rindow\OpenCL\Program::__construct(): Argument #2 ($sources) must not be empty
InvalidArgumentException: Rindow\OpenCL\Program::__construct(): Argument #2 ($sources) must hold whole binaries, but binary 0 is truncated or damaged
OpenCLException: clCreateProgramWithBuiltInKernels failed with CL_INVALID_VALUE (-30): "%s" has no built-in kernel "no_such_kernel"; it has %s
TypeError: Rindow\OpenCL\Program::__construct(): Argument #2 ($sources) must be of type array, string given
TypeError: Rindow\OpenCL\Program::__construct(): Argument #2 ($sources) must hold only values of type Rindow\OpenCL\Program, string given
OpenCLException: clLinkProgram failed with CL_INVALID_OPERATION (-59): program 0 has not been compiled for "%s"; call compile() first
headers
InvalidArgumentException: Rindow\OpenCL\Program::compile(): Argument #1 ($headers) must have include names as its keys: relative paths without ".."
InvalidArgumentException: Rindow\OpenCL\Program::compile(): Argument #1 ($headers) must have include names as its keys: relative paths without ".."
TypeError: Rindow\OpenCL\Program::compile(): Argument #1 ($headers) must hold only values of type Rindow\OpenCL\Program, string given
before a build
OpenCLException: clGetProgramInfo failed with CL_INVALID_PROGRAM_EXECUTABLE (-45): the program has not been built; call build() first
OpenCLException: clGetProgramInfo failed with CL_INVALID_PROGRAM_EXECUTABLE (-45): the program has no binary for "%s"; call build() first
OpenCLException: clCreateKernel failed with CL_INVALID_PROGRAM_EXECUTABLE (-45): the program has not been built; call build() first
[""]
queries
InvalidArgumentException: Rindow\OpenCL\Program::getInfo(): Argument #1 ($param_name) must be one of the queries that this method answers, but is 4483
InvalidArgumentException: Rindow\OpenCL\Program::getBuildInfo(): Argument #1 ($param_name) must be one of the queries that this method answers, but is 4452
OutOfRangeException: Rindow\OpenCL\Program::getBuildInfo(): Argument #3 ($device_index) must be from 0 to 0, but is 1
OutOfRangeException: Rindow\OpenCL\Program::getBuildInfo(): Argument #3 ($device_index) must be from 0 to 0, but is -1
building
TypeError: Rindow\OpenCL\Program::build(): Argument #2 ($devices) must be of type Rindow\OpenCL\DeviceList, Rindow\OpenCL\Context given
OpenCLException: clBuildProgram failed with CL_INVALID_OPERATION (-59): the program still has 1 Kernel objects; drop them first
OpenCLException: clCompileProgram failed with CL_INVALID_OPERATION (-59): the program still has 1 Kernel objects; drop them first
[6.0,9.0,12.0]
