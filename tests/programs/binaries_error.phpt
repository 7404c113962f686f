--TEST--
Program::fromBinaries() refuses damaged binaries and a wrong count of them
--FILE--
<?php

use Rindow\OpenCL\{Context, Program};

require __DIR__ . '/../support/features.php';

$context = Context::create();
$source = 'kernel void scale(global float* data, float by) { *data *= by; }';
[$binary] = Program::fromSource($context, $source)->getBinaries();

fails(fn () => Program::fromBinaries($context, substr($binary, 0, -1)));
fails(fn () => Program::fromBinaries($context, substr_replace($binary, ~$binary[100], 100, 1)));
fails(fn () => Program::fromBinaries($context, [$binary, $binary]));
fails(fn () => Program::fromBinaries($context, []));
fails(fn () => Program::fromBinaries($context, ''));
fails(fn () => (new Program($context, $source))->getBinaries());
?>
--EXPECTF--
InvalidArgumentException: Rindow\OpenCL\Program::fromBinaries(): Argument #2 ($binaries) must hold whole binaries, but binary 0 is truncated or damaged
InvalidArgumentException: Rindow\OpenCL\Program::fromBinaries(): Argument #2 ($binaries) must hold whole binaries, but binary 0 is truncated or damaged
InvalidArgumentException: Rindow\OpenCL\Program::fromBinaries(): Argument #2 ($binaries) must hold one binary for each of the 1 devices, but holds 2
InvalidArgumentException: Rindow\OpenCL\Program::fromBinaries(): Argument #2 ($binaries) must not be empty
InvalidArgumentException: Rindow\OpenCL\Program::fromBinaries(): Argument #2 ($binaries) must hold whole binaries, but binary 0 is truncated or damaged
OpenCLException: clGetProgramInfo failed with CL_INVALID_PROGRAM_EXECUTABLE (-45): the program has no binary for "%s"; call build() first
