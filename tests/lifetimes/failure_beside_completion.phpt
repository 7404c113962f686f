--TEST--
A user event can fail a command just as the command before it ends
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, DType, EventList, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $inOrder] = contextAndQueue();
// Intel's runtime cannot fail commands of an out-of-order queue.
$canFail = hasFeature('out-of-order queues') && platformInfo(OpenCL::CL_PLATFORM_NAME) !== 'Intel(R) OpenCL';
$unordered = new CommandQueue($context, null, $canFail ? OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE : 0);
$buffer = new Buffer($context, 4, dtype: DType::int32);
$never = ints(-1);
mt_srand(1);
foreach ([$inOrder, $unordered] as $queue) {
    $wrong = 0;
    for ($round = 0; $round < 10000; $round++) {
        $gate = new EventList($context);
        $buffer->fill($queue, ints($round));
        if ($round % 2 === 1) {
            $queue->barrier();
        }
        $buffer->fill($queue, $never, wait_events: $gate);
        $queue->marker();
        str_repeat('.', mt_rand(0, 100000)); // varies the moment
        $gate->setStatus(-1);
        $wrong += $buffer->toArray($queue) === [$round] ? 0 : 1;
    }
    show($wrong);
}
?>
--EXPECT--
0
0
