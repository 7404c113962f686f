--TEST--
A thousand user events, each holding back one launch, can be set in any order
--FILE--
<?php

use Rindow\OpenCL\{EventList, OpenCL, Program};

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$kernel = Program::fromSource($context, 'kernel void k(global int* n) { *n += 1; }')->kernel('k');
$kernel->setArgs($count = zeros($context, 1));
mt_srand(1);
foreach ([fn ($gates) => $gates, array_reverse(...), fn ($gates) => shuffle($gates) ? $gates : []] as $order) {
    $gates = [];
    for ($i = 0; $i < 330; $i++) {
        $kernel->run($queue, 1, wait_events: $gates[] = new EventList($context));
    }
    foreach ($order($gates) as $gate) {
        $gate->setStatus(OpenCL::CL_COMPLETE);
    }
    show($count->toArray($queue));
}
?>
--EXPECT--
[330]
[660]
[990]
