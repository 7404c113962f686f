--TEST--
A program without kernels builds, and says that it has none
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL, Program};

require __DIR__ . '/../support/common.php';

$program = Program::fromSource(Context::create(), 'int twice(int x) { return 2 * x; }');
show($program->getKernelNames());
show([$program->getInfo(OpenCL::CL_PROGRAM_NUM_KERNELS), $program->getInfo(OpenCL::CL_PROGRAM_KERNEL_NAMES)]);
show(str_contains(print_r($program, true), '[kernels] => Array'));
fails(fn () => $program->kernel('twice'));
?>
--EXPECT--
[]
[0,""]
true
OpenCLException: clCreateKernel failed with CL_INVALID_KERNEL_NAME (-46): the program has no kernel "twice"; it has none
