--TEST--
A migration can wait for a user event that fails, or that completes
--FILE--
<?php

use Rindow\OpenCL\{EventList, OpenCL};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';
[$context, $queue] = contextAndQueue();
$buffer = intBuffer($context);

foreach ([-1, OpenCL::CL_COMPLETE] as $status) {
    $gate = new EventList($context);
    $buffer->migrate($queue, events: $events = new EventList(), wait_events: $gate);
    $gate->setStatus($status);
    show([thrownBy($events->wait(...))?->getCode(), $buffer->toArray($queue)]);
}
?>
--EXPECT--
[-14,[1,2,3,4]]
[null,[1,2,3,4]]
