--TEST--
A user event that fails, or is dropped unset, ends its commands and leaves the queue working
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, DType, EventList, HostBuffer, OpenCL, OpenCLException};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';
[$context, , $program] = workbench();
$add = $program->kernel('add');

$endings = [
    'failed' => fn (EventList &$gate) => $gate->setStatus(-1),
    'dropped' => fn (?EventList &$gate) => $gate = null,
    'cleared' => fn (EventList &$gate) => $gate->clear(),
];
foreach ($endings as $ending => $end) {
    foreach (['events kept' => new EventList(), 'events not asked for' => null] as $kind => $events) {
        $queue = new CommandQueue($context);
        $other = new CommandQueue($context);
        $buffer = intBuffer($context);
        $gate = new EventList($context);
        $add->run($queue, 4, [$buffer, 10], events: $events, wait_events: $gate);
        // These wait only by their place in the queue, or through another queue.
        $scratch = intBuffer($context);
        $scratch->read($queue, new HostBuffer(4, DType::int32), blocking_read: false);
        $add->run($queue, 4, [$scratch, 1]);
        $other->marker(null, $events ?? $gate);
        $end($gate);

        foreach ([$queue, $other] as $each) {
            try {
                $each->finish();
            } catch (OpenCLException) {
                // Some drivers report the failed commands here, once.
            }
        }
        echo "$ending, $kind: ";
        $add->run($queue, 4, [$buffer, 100]);
        show($buffer->toArray($queue));
        if ($events) {
            fails($events->wait(...));
        }
    }
}

echo "a copy keeps a user event open\n";
$gate = new EventList($context);
$copy = new EventList();
$copy->copy($gate);
$add->run($queue, 4, [$buffer, 100], wait_events: $gate);
unset($gate);
$copy->setStatus(OpenCL::CL_COMPLETE);
show($buffer->toArray($queue));
?>
--EXPECTF--
failed, events kept: [101,102,103,104]
OpenCLException: %sCL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST (-14)%s
failed, events not asked for: [101,102,103,104]
dropped, events kept: [101,102,103,104]
OpenCLException: %sCL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST (-14)%s
dropped, events not asked for: [101,102,103,104]
cleared, events kept: [101,102,103,104]
OpenCLException: %sCL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST (-14)%s
cleared, events not asked for: [101,102,103,104]
a copy keeps a user event open
[201,202,203,204]
