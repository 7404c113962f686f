--TEST--
Program from source: one string or a list, options, and its queries
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL, Program};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$state = fn (Program $program) => show([
    $program->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_STATUS),
    $program->getBuildInfo(OpenCL::CL_PROGRAM_BINARY_TYPE),
    $program->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_OPTIONS),
]);
show([
    Program::TYPE_SOURCE_CODE,
    Program::TYPE_BINARY,
    Program::TYPE_BUILTIN_KERNEL,
    Program::TYPE_COMPILED_PROGRAM,
]);

echo "a list is joined, whatever its keys, and may hold empty parts\n";
$parts = ['head' => substr(classicSource(), 0, 130), 7 => '', 3 => substr(classicSource(), 130)];
$program = new Program($context, $parts, Program::TYPE_SOURCE_CODE, $context->getDevices());
show($program->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_STATUS));
$program->build(null, $context->getDevices());
$state($program);
show($program->getInfo(OpenCL::CL_PROGRAM_SOURCE) === classicSource());
show(saxpyResult($program));

echo "queries\n";
$names = explode(';', $program->getInfo(OpenCL::CL_PROGRAM_KERNEL_NAMES));
sort($names);
show([$program->getInfo(OpenCL::CL_PROGRAM_NUM_KERNELS), $names]);
show([$program->getInfo(OpenCL::CL_PROGRAM_NUM_DEVICES), $program->getInfo(OpenCL::CL_PROGRAM_CONTEXT) === $context]);
answers($program->getInfo(...), [
    'CL_PROGRAM_REFERENCE_COUNT' => ['1.1', 'int'],
    'CL_PROGRAM_CONTEXT' => ['1.1', 'Context'],
    'CL_PROGRAM_NUM_DEVICES' => ['1.1', 'int'],
    'CL_PROGRAM_DEVICES' => ['1.1', 'DeviceList'],
    'CL_PROGRAM_SOURCE' => ['1.1', 'string'],
    'CL_PROGRAM_NUM_KERNELS' => ['1.2', 'int'],
    'CL_PROGRAM_KERNEL_NAMES' => ['1.2', 'string'],
    'CL_PROGRAM_IL' => ['2.1', 'string'],
    'CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT' => ['2.2', 'int'],
    'CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT' => ['2.2', 'int'],
]);
answers($program->getBuildInfo(...), [
    'CL_PROGRAM_BUILD_STATUS' => ['1.1', 'int'],
    'CL_PROGRAM_BUILD_OPTIONS' => ['1.1', 'string'],
    'CL_PROGRAM_BUILD_LOG' => ['1.1', 'string'],
    'CL_PROGRAM_BINARY_TYPE' => ['1.2', 'int'],
    'CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE' => ['2.0', 'int'],
]);

echo "building again takes the new options\n";
$program = new Program($context, 'kernel void NAME(global int *out) { *out = 1; }');
foreach (['-DNAME=first', '-DNAME=second -cl-kernel-arg-info'] as $options) {
    $program->build($options);
    $state($program);
    show($program->getKernelNames());
}
?>
--EXPECT--
[0,1,2,3]
a list is joined, whatever its keys, and may hold empty parts
-1
[0,4,""]
true
[6.0,9.0,12.0]
queries
[5,["coordinates","group_sums","saxpy","scalars","value_or_default"]]
[1,true]
10 queries
5 queries
building again takes the new options
[0,4,"-DNAME=first"]
["first"]
[0,4,"-DNAME=second -cl-kernel-arg-info"]
["second"]
