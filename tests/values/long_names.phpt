--TEST--
Long names of kernels, parameters and types come back whole, and survive an export
--ENV--
MALLOC_PERTURB_=165
--FILE--
<?php

use Rindow\OpenCL\{OpenCL, Program};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';

[$context, $queue] = contextAndQueue();
$isPocl = platformInfo(OpenCL::CL_PLATFORM_NAME, $context) === 'Portable Computing Language';

foreach ([100, 300, 5000] as $length) {
    [$first, $second, $type] = array_map(fn ($letter) => str_repeat($letter, $length), ['a', 'b', 't']);
    // Oclgrind cuts longer names of parameters short.
    $parameter = str_repeat('p', min($length, 1000));
    $source = fn (string $name) => "typedef int $type;
        kernel void $name(global $type* $parameter) { {$parameter}[0] = $length; }";

    $program = Program::fromSource($context, $source($first) . "kernel void $second(global int* x) {}");
    $names = $program->getKernelNames();
    sort($names);
    $isListed = str_contains(thrownBy(fn () => $program->kernel('absent'))->getMessage(), $second);

    // PoCL refuses to run a kernel whose own name is that long.
    $name = $isPocl ? 'brief' : $first;
    $kernel = Program::fromBinaries($context, Program::fromSource($context, $source($name))->getBinaries())
        ->kernel($name);
    $kernel->run($queue, 1, [$parameter => $out = intBuffer($context, [0])]);
    $isNamed = $kernel->getInfo(OpenCL::CL_KERNEL_FUNCTION_NAME) === $name;
    $parts = new Program($context, $source($first));
    $parts->compile();
    $linked = new Program($context, [$parts], Program::TYPE_COMPILED_PROGRAM);
    $isNamed = $isNamed && $linked->getKernelNames() === [$first];
    show([$names === [$first, $second], $isListed, $isNamed, ...$out->toArray($queue)]);
}
?>
--EXPECT--
[true,true,true,100]
[true,true,true,300]
[true,true,true,5000]
