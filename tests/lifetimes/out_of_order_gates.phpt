--TEST--
In an out-of-order queue, a blocking call does not wait for an unrelated held-back command
--SKIPIF--
<?php

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';
skipUnless(deviceFeatures(Rindow\OpenCL\Context::create())['out-of-order queues'], 'out-of-order queues');
// Oclgrind offers them, but runs their commands in order.
skipUnless(!str_contains(deviceName(), 'Oclgrind'), 'out-of-order execution');
?>
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, Context, EventList, OpenCL};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';
$context = Context::create();
$queue = new CommandQueue($context, null, OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
$gate = new EventList($context);
($late = intBuffer($context))->copy($queue, intBuffer($context, [5, 6, 7, 8]), wait_events: $gate);

$buffer = intBuffer($context);
try {
    $buffer->writeArray($queue, [9]);
    $values = [$buffer->toArray($queue), $buffer->map($queue)->toArray()];
    echo $values === [[9, 2, 3, 4], [9, 2, 3, 4]] ? "no hang\n" : "wrong values\n";
} catch (RuntimeException $e) {
    // Only PoCL is known to let a command overtake one that is held back.
    echo str_contains($e->getMessage(), 'user event') ? "no hang\n" : $e->getMessage();
}
fails($queue->finish(...));
$gate->setStatus(OpenCL::CL_COMPLETE);
$queue->finish();
show($late->toArray($queue));
?>
--EXPECTF--
no hang
OpenCLException: clFinish failed %s user event %s
[5,6,7,8]
