--TEST--
Sub-buffers can be dropped with commands in flight, while their parent gets more
--FILE--
<?php

use Rindow\OpenCL\OpenCL;

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$step = deviceInfo(OpenCL::CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8;
$parent = zeros($context, $step);
$wrong = 0;
for ($round = 1; $round <= 20000; $round++) {
    $parent->subBuffer($step * ($round % 3), $step)->fill($queue, ints($round));
    $wrong += $parent->toArray($queue, $step / 4 * ($round % 3), 1) === [$round] ? 0 : 1;
}
show($wrong);
?>
--EXPECT--
0
