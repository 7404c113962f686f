<?php

use Rindow\OpenCL\Program;
use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../common.php';
require __DIR__ . '/Shim.php';

$shim = new Shim();
[$context, $queue] = contextAndQueue();
foreach (['-DN=1', '-DN=1', '-DN=2', '-DN=1'] as $options) {
    $out = zeros($context, 1);
    Program::fromSource($context, 'kernel void k(global int* out) { *out = N; }', $options)
        ->kernel('k')->run($queue, 1, [$out]);
    show([$out->toArray($queue)[0], 'builds' => $shim->newCallCounts()['clBuildProgram'] ?? 0]);
}
