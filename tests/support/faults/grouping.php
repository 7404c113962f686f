<?php

// A kernel cannot see that its groups were chosen for it. A refused first launch shows it: a second one follows.

namespace Rindow\OpenCL\Tests\Faults;

use Rindow\OpenCL\{OpenCL, OpenCLException, Program};

require __DIR__ . '/../workbench.php';
require __DIR__ . '/Shim.php';

$shim = new Shim();
[$context, $queue] = workbench();
$source = 'kernel void last(global int* out) { if (get_global_id(1) + 1 == get_global_size(1)) { out[0] = 9; } }';
$kernel = Program::fromSource($context, $source)->kernel('last');
$cases = [
    'narrow' => ['1', [1, 4096], null],
    'turned off' => ['0', [1, 4096], null],
    'small' => ['1', [1, 1024], null],
    'wide' => ['1', [32, 4096], null],
    'with a group size' => ['1', [1, 4096], [1, 1]],
];
foreach ($cases as $name => [$setting, $range, $group]) {
    ini_set('rindow_opencl.grouping', $setting);
    $out = intBuffer($context, [0]);
    $shim->fail('clEnqueueNDRangeKernel', 1, 1, OpenCL::CL_OUT_OF_HOST_MEMORY);
    try {
        $kernel->run($queue, $range, [$out], $group);
        echo "$name: launched again, and wrote {$out->toArray($queue)[0]}\n";
    } catch (OpenCLException $e) {
        echo "$name: {$e->getCode()}\n";
    }
}
