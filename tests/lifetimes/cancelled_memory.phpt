--TEST--
Cancelled commands leave no memory behind, even while another user event stays unset
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

skipUnlessMemoryIsMeasurable();
skipUnless(isPlainCpu(), 'quick way to fail thousands of commands');
?>
--FILE--
<?php

use Rindow\OpenCL\{EventList, Program};

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$kernel = Program::fromSource($context, 'kernel void k(global int* x) { *x = 1; }')->kernel('k');
$kernel->setArgs($out = zeros($context, 1));
$idle = new EventList($context);
for ($round = 0; $round < 6; $round++) {
    for ($i = 0; $i < 2000; $i++) {
        $kernel->run($queue, 1, wait_events: $gate = new EventList($context));
        $gate->setStatus(-1);
    }
    $readings[] = residentBytes();
}
show([steadyGrowth($readings) < 2000 * 50, $out->toArray($queue)]);
?>
--EXPECT--
[true,[0]]
