--TEST--
In an out-of-order queue, a blocking call does not wait for an unrelated held-back command
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
needs('commands that overtake others');
?>
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, Context, DType, EventList, HostBuffer, OpenCL};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';
$context = Context::create();
$queue = new CommandQueue($context, null, OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
$gate = new EventList($context);
($late = intBuffer($context))->copy($queue, intBuffer($context, [5, 6, 7, 8]), wait_events: $gate);

$buffer = intBuffer($context);
$buffer->write($queue, HostBuffer::fromArray([9], DType::int32), 4);
$buffer->read($queue, $host = new HostBuffer(4, DType::int32));
show([$host->toArray(), $buffer->map($queue)->toArray()]);
fails($queue->finish(...));

// PoCL 3.1 makes a marker wait for all earlier commands, whatever its wait list.
$buffer->migrate($queue, events: $events = new EventList());
$queue->marker($events, $events);
try {
    $events->wait();
} catch (RuntimeException $e) {
    echo str_contains($e->getMessage(), 'user event') ? '' : $e->getMessage();
}

$gate->setStatus(OpenCL::CL_COMPLETE);
$queue->finish();
show($late->toArray($queue));
?>
--EXPECTF--
[[9,2,3,4],[9,2,3,4]]
OpenCLException: clFinish failed %s user event %s
[5,6,7,8]
