--TEST--
Kernels and their Program can be dropped with launches in flight, even if freed memory is spoilt
--ENV--
MALLOC_PERTURB_=165
--FILE--
<?php

use Rindow\OpenCL\{EventList, LocalMemory, OpenCL, Program};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';

[$context, $queue] = contextAndQueue();
$source = 'kernel void count(global int* total, local int* unused) { total[0]++; }' . WORKBENCH_SOURCE;
$total = intBuffer($context, [0]);
for ($round = 0; $round < 4; $round++) {
    $program = Program::fromSource($context, $source);
    $gate = new EventList($context);
    $program->kernel('add')->run($queue, 1, [$total, 1000], 1, wait_events: $gate);
    for ($launch = 0; $launch < 100; $launch++) {
        $program->kernel('count')->run($queue, 1, [$total, new LocalMemory(4)], 1);
    }
    $round % 2 === 0 ? $program->build('-DAGAIN') : $program = null;
    $gate->setStatus(OpenCL::CL_COMPLETE);
}
show($total->toArray($queue));
?>
--EXPECT--
[4400]
