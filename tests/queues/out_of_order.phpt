--TEST--
An out-of-order queue follows events, markers and barriers
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('out-of-order queues');
?>
--FILE--
<?php

use Rindow\OpenCL\{EventList, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue(OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
$affine = sharedProgram($context, 'arguments')->kernel('affine');
$data = zeros($context, 1);

echo "a chain of events\n";
$events = new EventList();
foreach ([1, 2, 3] as $digit) {
    $affine->run($queue, 1, [$data, 10, $digit], events: $events, wait_events: $events);
}
$events->wait();
show($data->toArray($queue));

echo "a barrier holds back what follows\n";
$gate = new EventList($context);
$affine->run($queue, 1, [$data, 10, 4], wait_events: $gate);
$queue->barrier();
$affine->run($queue, 1, [$data, 10, 5]);
$queue->marker($marked = new EventList());
var_dump($marked->isComplete());
$gate->setStatus(OpenCL::CL_COMPLETE);
$marked->wait();
show($data->toArray($queue));

echo "the bulk transfers have no wait list, so they follow all earlier commands\n";
$affine->run($queue, 1, [$data, 10, 6]);
show($data->toArray($queue));
?>
--EXPECT--
a chain of events
[123]
a barrier holds back what follows
bool(false)
[12345]
the bulk transfers have no wait list, so they follow all earlier commands
[123456]
