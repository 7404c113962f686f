--TEST--
Program::fromSource() builds a string or a list of strings, with options
--FILE--
<?php

use Rindow\OpenCL\{OpenCL, Program};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$parts = ["kernel void answer(global int* out) { *out = ANSWER; }\n", "kernel void nothing(int unused) {}\n"];

class MyProgram extends Program
{
}
foreach ([Program::class => $parts, MyProgram::class => implode($parts)] as $class => $sources) {
    $program = $class::fromSource($context, $sources, '-DANSWER=42');
    $out = zeros($context, 1);
    $program->kernel('answer')->run($queue, 1, [$out]);
    $names = $program->getKernelNames();
    sort($names);
    show([(new ReflectionClass($program))->getShortName(), $out->toArray($queue), $names]);
    show([
        $program->getSource() === implode($parts),
        $program->getContext() === $context,
        $program->getDevices()->getInfo(0, OpenCL::CL_DEVICE_NAME) === deviceName(),
        $program->kernel('answer') !== $program->kernel('answer'),
    ]);
}
echo $program->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_OPTIONS), "\n";
?>
--EXPECT--
["Program",[42],["answer","nothing"]]
[true,true,true,true]
["MyProgram",[42],["answer","nothing"]]
[true,true,true,true]
-DANSWER=42
