--TEST--
A command that a user event has failed has a negative status, and nothing can be queued behind it
--FILE--
<?php

use Rindow\OpenCL\{EventList, OpenCL};

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$buffer = zeros($context, 1);
$buffer->fill($queue, ints(1), events: $done = new EventList());
$done->wait();
$buffer->fill($queue, ints(2), events: $cancelled = new EventList(), wait_events: $gate = new EventList($context));
$gate->setStatus(-5);
$status = fn (EventList $events) => $events->getInfo(OpenCL::CL_EVENT_COMMAND_EXECUTION_STATUS);
show([$status($done), $status($cancelled) < 0]);
show(thrownBy(fn () => $buffer->fill($queue, ints(3), wait_events: $cancelled))?->getCode());
show($buffer->toArray($queue));
?>
--EXPECT--
[0,true]
-14
[1]
