--TEST--
On an out-of-order queue each launch's error comes from its own event
--SKIPIF--
<?php

require __DIR__ . '/../support/closures.php';

needs('out-of-order queues');
?>
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, CommandQueue, EventList, OpenCL};

require __DIR__ . '/../support/closures.php';

$store = new ClosureKernel(function (array $index, array &$out): void {
    $out[$index[0]] = 7;
});
$queue = new CommandQueue(queue()->getContext(), null, OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
$launch = function (int $index, ?EventList $after = null) use ($store, $queue): EventList {
    $store->run($queue, 1, [bufferOf([$index]), zeroed(2)], events: $events = new EventList(), wait_events: $after);
    return $events;
};

[$first, $good, $second] = [$launch(2), $launch(0), $launch(3)];
array_map(fails(...), [$good->wait(...), $second->wait(...), $first->wait(...), $queue->finish(...)]);

echo "finish()\n";
$store->run($queue, 1, [bufferOf([4]), zeroed(2)]);
array_map(fails(...), [$queue->finish(...), $queue->finish(...)]);

echo "behind a user event\n";
$gated = $launch(5, $gate = new EventList(queue()->getContext()));
$gate->setStatus(OpenCL::CL_COMPLETE);
array_map(fails(...), [$gated->wait(...), $queue->finish(...)]);
?>
--EXPECT--
nothing was thrown
OutOfRangeException: Index 3 is outside $out, whose length is 2, in work-item 0
OutOfRangeException: Index 2 is outside $out, whose length is 2, in work-item 0
nothing was thrown
finish()
OutOfRangeException: Index 4 is outside $out, whose length is 2, in work-item 0
nothing was thrown
behind a user event
OutOfRangeException: Index 5 is outside $out, whose length is 2, in work-item 0
nothing was thrown
