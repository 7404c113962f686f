<?php

use Rindow\OpenCL\CommandQueue;
use Rindow\OpenCL\Tests\Faults\Shim;

require __DIR__ . '/../common.php';
require __DIR__ . '/../workbench.php';
require __DIR__ . '/Shim.php';

$shim = new Shim();
[$context, $queue, $program] = workbench();
[$kernel, $buffers, $alive, $most] = [$program->kernel('add'), [], 0, 0];
for ($i = 0; $i < 600; $i++) {
    $kernel->run(new CommandQueue($context), 1, [$buffers[] = intBuffer($context, [$i]), 1]);
    foreach ($shim->newCallCounts() as $call => $count) {
        $alive += preg_match('/^cl(Create|Retain)CommandQueue/', $call) ? $count : 0;
        $alive -= $call === 'clReleaseCommandQueue' ? $count : 0;
    }
    $most = max($most, $alive);
}
show($most > 0 && $most < 140);
show(eventually(fn () => array_map(fn ($buffer) => $buffer->toArray($queue)[0], $buffers) === range(1, 600)));
