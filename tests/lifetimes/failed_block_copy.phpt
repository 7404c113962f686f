--TEST--
A block copy that goes row by row waits for a user event, and survives its failure
--FILE--
<?php

use Rindow\OpenCL\{Buffer, EventList, OpenCL};

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$step = deviceInfo(OpenCL::CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8;
$whole = Buffer::fromString($context, str_pad('abcdef', 2 * $step, '.'));
[$first, $second] = [$whole->subBuffer(0, $step), $whole->subBuffer($step)];

foreach ([-1, OpenCL::CL_COMPLETE] as $status) {
    $gate = new EventList($context);
    $second->copyRect($queue, $first, [2, 3], src_row_pitch: 2, dst_row_pitch: 3, wait_events: $gate);
    $gate->setStatus($status);
    echo $whole->readString($queue, $step, 9), "\n";
}
?>
--EXPECT--
.........
ab.cd.ef.
