--TEST--
Kernel refuses unknown names and queries
--FILE--
<?php

use Rindow\OpenCL\{Context, Kernel, OpenCL};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$program = classicProgram($context);
fails(fn () => new Kernel($context, 'saxpy'));
fails(fn () => new Kernel($program, 'sapxy'));
fails(fn () => new Kernel($program, ''));

$kernel = new Kernel($program, 'saxpy');
fails(fn () => $kernel->getInfo(OpenCL::CL_KERNEL_WORK_GROUP_SIZE));
fails(fn () => $kernel->getWorkGroupInfo(OpenCL::CL_KERNEL_NUM_ARGS));
fails(fn () => $kernel->getWorkGroupInfo(OpenCL::CL_KERNEL_WORK_GROUP_SIZE, 0));
?>
--EXPECTF--
TypeError: Rindow\OpenCL\Kernel::__construct(): Argument #1 ($program) must be of type Rindow\OpenCL\Program, Rindow\OpenCL\Context given
OpenCLException: clCreateKernel failed with CL_INVALID_KERNEL_NAME (-46): the program has no kernel "sapxy"; it has %s
OpenCLException: clCreateKernel failed with CL_INVALID_KERNEL_NAME (-46): the program has no kernel ""; it has %s
InvalidArgumentException: Rindow\OpenCL\Kernel::getInfo(): Argument #1 ($param_name) must be one of the queries that this method answers, but is 4528
InvalidArgumentException: Rindow\OpenCL\Kernel::getWorkGroupInfo(): Argument #1 ($param_name) must be one of the queries that this method answers, but is 4497
TypeError: Rindow\OpenCL\Kernel::getWorkGroupInfo(): Argument #2 ($devices) must be of type Rindow\OpenCL\DeviceList, int given
