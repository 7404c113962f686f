--TEST--
Program from the names of a device's built-in kernels
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('built-in kernels');
?>
--FILE--
<?php

use Rindow\OpenCL\{Context, OpenCL, Program};

require __DIR__ . '/../support/common.php';

$context = Context::create();
$name = strtok(deviceInfo(OpenCL::CL_DEVICE_BUILT_IN_KERNELS), ';');

// No launch: the packages of PoCL list built-in kernels, but ship no code for them.
foreach ([[$name, null], [[$name], $context->getDevices()]] as [$names, $devices]) {
    $program = new Program($context, $names, Program::TYPE_BUILTIN_KERNEL, $devices);
    show([$program->getInfo(OpenCL::CL_PROGRAM_NUM_DEVICES), $program->getInfo(OpenCL::CL_PROGRAM_SOURCE)]);
}
fails(fn () => $program->compile());
?>
--EXPECT--
[1,""]
[1,""]
OpenCLException: clCompileProgram failed with CL_INVALID_OPERATION (-59): only a program made from source can be compiled
