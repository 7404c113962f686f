--TEST--
In an out-of-order queue a command can be waited for while an earlier one is held back
--SKIPIF--
<?php

use Rindow\OpenCL\OpenCL;

require __DIR__ . '/../support/features.php';

needs('commands that overtake others');
?>
--FILE--
<?php

use Rindow\OpenCL\{EventList, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue(OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
$affine = sharedProgram($context, 'arguments')->kernel('affine');
[$late, $early] = [zeros($context, 1), zeros($context, 1)];
[$gate, $lateDone, $earlyDone] = [new EventList($context), new EventList(), new EventList()];

$affine->run($queue, 1, [$late, 0, 1], events: $lateDone, wait_events: $gate);
$affine->run($queue, 1, [$early, 0, 2], events: $earlyDone);
$earlyDone->wait();
show([$earlyDone->isComplete(), $lateDone->isComplete()]);
$gate->setStatus(OpenCL::CL_COMPLETE);
$queue->finish();
show([$late->toArray($queue), $early->toArray($queue)]);
?>
--EXPECT--
[true,false]
[[1],[2]]
