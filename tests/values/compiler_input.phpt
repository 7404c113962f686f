--TEST--
Options and names that would crash a compiler are refused
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, OpenCLException, Program};

require __DIR__ . '/../support/common.php';

$context = Context::create();
$program = new Program($context, 'kernel void k(global int* x) { x[0] = 1; }');
fails(fn () => $program->build('-DA=1 -I '));
fails(fn () => $program->compile(null, '-D'));
fails(fn () => $program->compile([str_repeat('a', 2000) => $program]));
$program->compile();
fails(fn () => new Program($context, [$program], Program::TYPE_COMPILED_PROGRAM, null, '-D'));

$name = str_repeat('k', 300);
$queue = new CommandQueue($context);
$out = Buffer::fromArray($context, [0], DType::int32);
try {
    $program = Program::fromSource($context, "kernel void $name(global int* x) { x[0] = 3; }");
    $program->kernel($name)->run($queue, 1, [$out]);
    var_dump($out->toArray($queue) === [3]);
} catch (OpenCLException $e) {
    var_dump(str_contains($e->getMessage(), 'PoCL cannot run a kernel whose name'));
}
?>
--EXPECT--
OpenCLException: clBuildProgram failed with CL_INVALID_BUILD_OPTIONS (-43): the option -I must be followed by its value
OpenCLException: clCompileProgram failed with CL_INVALID_COMPILER_OPTIONS (-66): the option -D must be followed by its value
InvalidArgumentException: Rindow\OpenCL\Program::compile(): Argument #1 ($headers) must have include names of at most 255 bytes
OpenCLException: clLinkProgram failed with CL_INVALID_LINKER_OPTIONS (-67): the option -D must be followed by its value
bool(true)
