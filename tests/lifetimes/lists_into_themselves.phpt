--TEST--
A list may be moved, copied or appended into itself, and be both event lists of a command
--FILE--
<?php

use Rindow\OpenCL\{EventList, OpenCL};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';
[$context, $queue, $program] = workbench();
$buffer = intBuffer($context);
$add = $program->kernel('add');

$events = new EventList($context);
$events->move($events);
show(count($events));
for ($i = 0; $i < 6; $i++) {
    $events->copy($events);
}
show(count($events));
for ($i = 0; $i < 50; $i++) {
    $add->run($queue, 4, [$buffer, 1], events: $events, wait_events: $events);
}
$events->move($events);
$events->setStatus(OpenCL::CL_COMPLETE, 63);
$events->wait();
show([count($events), $buffer->toArray($queue)]);

$devices = $context->getDevices();
for ($i = 0; $i < 6; $i++) {
    $devices->append($devices);
}
show([count($devices), count($context->getDevices()), $devices->getInfo(63, OpenCL::CL_DEVICE_NAME) === deviceName()]);
?>
--EXPECT--
1
64
[114,[51,52,53,54]]
[64,1,true]
