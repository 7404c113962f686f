--TEST--
An EventList tells the status, kind and owner of its events
--FILE--
<?php

use Rindow\OpenCL\{EventList, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
var_dump((new EventList())->isComplete());

$events = new EventList($context);
$affine = sharedProgram($context, 'arguments')->kernel('affine');
$affine->run($queue, 1, [zeros($context, 1), 1, 1], events: $events, wait_events: $events);
show([
    $events->getInfo(OpenCL::CL_EVENT_COMMAND_TYPE) === OpenCL::CL_COMMAND_USER,
    $events->getInfo(OpenCL::CL_EVENT_COMMAND_QUEUE),
    $events->getInfo(OpenCL::CL_EVENT_COMMAND_TYPE, 1) === OpenCL::CL_COMMAND_NDRANGE_KERNEL,
    $events->getInfo(OpenCL::CL_EVENT_COMMAND_QUEUE, 1) === $queue,
    $events->getInfo(OpenCL::CL_EVENT_CONTEXT, 1) === $context,
    $events->getInfo(OpenCL::CL_EVENT_COMMAND_EXECUTION_STATUS, 1) > OpenCL::CL_RUNNING,
]);

echo "polling alone gets the work done\n";
$events->setStatus(OpenCL::CL_COMPLETE);
eventually($events->isComplete(...));
show($events->getInfo(OpenCL::CL_EVENT_COMMAND_EXECUTION_STATUS, 1));

echo "a failure is an end too\n";
$failed = new EventList($context);
$failed->setStatus(-5);
show([$failed->isComplete(), $failed->getInfo(OpenCL::CL_EVENT_COMMAND_EXECUTION_STATUS) < 0]);
?>
--EXPECT--
bool(true)
[true,null,true,true,true,true]
polling alone gets the work done
0
a failure is an end too
[true,true]
