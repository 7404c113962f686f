--TEST--
An out-of-order queue goes on working after its user event has failed or was dropped
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
needs('out-of-order queues');
?>
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, Context, EventList, OpenCL, OpenCLException};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';
$context = Context::create();
foreach (['marker', 'barrier'] as $follower) {
    foreach (['failed', 'dropped'] as $ending) {
        $queue = new CommandQueue($context, null, OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
        $gate = new EventList($context);
        intBuffer($context)->copy($queue, intBuffer($context), wait_events: $gate);
        $queue->$follower();
        try {
            $ending === 'failed' ? $gate->setStatus(-1) : null;
        } catch (OpenCLException $e) {
            // Intel's runtime would not survive it.
            echo str_contains($e->getMessage(), 'out-of-order queue') ? '' : $e->getMessage();
        }
        unset($gate);
        $queue->finish();
        echo "$follower, $ending: ";
        show(intBuffer($context)->toArray($queue));
    }
}
?>
--EXPECT--
marker, failed: [1,2,3,4]
marker, dropped: [1,2,3,4]
barrier, failed: [1,2,3,4]
barrier, dropped: [1,2,3,4]
