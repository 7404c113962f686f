--TEST--
Kernel::getArgInfo() describes each parameter, whatever the build options
--FILE--
<?php

use Rindow\OpenCL\OpenCL;

require __DIR__ . '/../support/features.php';

[$context] = contextAndQueue();
$program = sharedProgram($context, 'arguments', '-DUNUSED');
$names = array_flip(array_filter(
    (new ReflectionClass(OpenCL::class))->getConstants(),
    fn ($name) => str_starts_with($name, 'CL_KERNEL_ARG_A'),
    ARRAY_FILTER_USE_KEY
));

foreach ([['pointers', 0], ['pointers', 1], ['reverse_groups', 1], ['affine', 2]] as [$name, $index]) {
    $info = fn (int $param) => $program->kernel($name)->getArgInfo($index, $param);
    echo $info(OpenCL::CL_KERNEL_ARG_TYPE_NAME), ' ', $info(OpenCL::CL_KERNEL_ARG_NAME), ' ';
    echo $names[$info(OpenCL::CL_KERNEL_ARG_ADDRESS_QUALIFIER)], ' ';
    echo $names[$info(OpenCL::CL_KERNEL_ARG_ACCESS_QUALIFIER)], "\n";
}
$qualifiers = $program->kernel('pointers')->getArgInfo(2, OpenCL::CL_KERNEL_ARG_TYPE_QUALIFIER);
var_dump($qualifiers === (OpenCL::CL_KERNEL_ARG_TYPE_CONST | OpenCL::CL_KERNEL_ARG_TYPE_RESTRICT));
?>
--EXPECT--
float4* out CL_KERNEL_ARG_ADDRESS_GLOBAL CL_KERNEL_ARG_ACCESS_NONE
float* scale CL_KERNEL_ARG_ADDRESS_CONSTANT CL_KERNEL_ARG_ACCESS_NONE
int* scratch CL_KERNEL_ARG_ADDRESS_LOCAL CL_KERNEL_ARG_ACCESS_NONE
int offset CL_KERNEL_ARG_ADDRESS_PRIVATE CL_KERNEL_ARG_ACCESS_NONE
bool(true)
