--TEST--
Kernel::getInfo and getWorkGroupInfo
--FILE--
<?php

use Rindow\OpenCL\{Context, Kernel, OpenCL};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$program = classicProgram($context);
$kernel = new Kernel($program, 'value_or_default');

show([$kernel->getInfo(OpenCL::CL_KERNEL_FUNCTION_NAME), $kernel->getInfo(OpenCL::CL_KERNEL_NUM_ARGS)]);
show($kernel->getInfo(OpenCL::CL_KERNEL_PROGRAM) === $program);
show($kernel->getInfo(OpenCL::CL_KERNEL_CONTEXT) === $context);
show($kernel->getWorkGroupInfo(OpenCL::CL_KERNEL_COMPILE_WORK_GROUP_SIZE, $context->getDevices()));
show((new Kernel($program, 'saxpy'))->getWorkGroupInfo(OpenCL::CL_KERNEL_COMPILE_WORK_GROUP_SIZE));
answers($kernel->getInfo(...), [
    'CL_KERNEL_FUNCTION_NAME' => ['1.1', 'string'],
    'CL_KERNEL_NUM_ARGS' => ['1.1', 'int'],
    'CL_KERNEL_REFERENCE_COUNT' => ['1.1', 'int'],
    'CL_KERNEL_CONTEXT' => ['1.1', 'Context'],
    'CL_KERNEL_PROGRAM' => ['1.1', 'Program'],
    'CL_KERNEL_ATTRIBUTES' => ['1.2', 'string'],
]);
answers($kernel->getWorkGroupInfo(...), [
    'CL_KERNEL_WORK_GROUP_SIZE' => ['1.1', 'int'],
    'CL_KERNEL_COMPILE_WORK_GROUP_SIZE' => ['1.1', 'list<int>'],
    'CL_KERNEL_LOCAL_MEM_SIZE' => ['1.1', 'int'],
    'CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE' => ['1.1', 'int'],
    'CL_KERNEL_PRIVATE_MEM_SIZE' => ['1.1', 'int'],
    // Only built-in kernels and custom devices must answer this one.
    'CL_KERNEL_GLOBAL_WORK_SIZE' => ['99', 'list<int>'],
]);
?>
--EXPECT--
["value_or_default",2]
true
true
[1,1,1]
[0,0,0]
6 queries
6 queries
