--TEST--
A kernel that is called like a built-in function keeps its name
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

// Other compilers refuse such a name, as OpenCL C allows.
needsPocl();
?>
--FILE--
<?php

use Rindow\OpenCL\{OpenCL, Program};

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$program = Program::fromSource($context, 'kernel void normalize(global int* out) { *out = 1; }
    kernel void step(global int* out) { *out = 2; }');
$out = zeros($context, 1);
foreach ([$program, Program::fromBinaries($context, $program->getBinaries())] as $each) {
    $names = $each->getKernelNames();
    sort($names);
    foreach ($names as $name) {
        $each->kernel($name)->run($queue, 1, [$out]);
        show([$name, $each->kernel($name)->getInfo(OpenCL::CL_KERNEL_FUNCTION_NAME), $out->toArray($queue)]);
    }
}
?>
--EXPECT--
["normalize","normalize",[1]]
["step","step",[2]]
["normalize","normalize",[1]]
["step","step",[2]]
