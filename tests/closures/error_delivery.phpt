--TEST--
A work-item's error comes once, from the first call that waits for it, and the queue stays usable
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, CommandQueue, DType, EventList, HostBuffer, OpenCL};

require __DIR__ . '/../support/closures.php';

$store = new ClosureKernel(function (array $index, array &$out): void {
    $out[$index[0]] = 7;
});
$context = queue()->getContext();
$queue = new CommandQueue($context);
$out = zeroed(2);
$launch = function (int $index, ?EventList $after = null) use ($store, &$queue, $out): EventList {
    $store->run($queue, 1, [bufferOf([$index]), $out], events: $events = new EventList(), wait_events: $after);
    return $events;
};
$tell = function (string $label, callable ...$calls): void {
    $outcomes = array_map(fn ($call) => strtok(thrownBy($call)?->getMessage() ?? 'fine', ','), $calls);
    echo "$label: ", implode(', then ', $outcomes), "\n";
};

$host = new HostBuffer(2, DType::int64);
$blocking = [
    'finish' => fn () => $queue->finish(),
    'toArray' => fn () => $out->toArray($queue),
    'of another Buffer' => fn () => zeroed(1)->toArray($queue),
    'readString' => fn () => $out->readString($queue),
    'read' => fn () => $out->read($queue, $host),
    'readRect' => fn () => $out->readRect($queue, $host, [16]),
    'write' => fn () => $out->write($queue, $host),
    'map' => fn () => $out->map($queue)->unmap(),
];
foreach ($blocking as $label => $call) {
    $store->run($queue, 1, [bufferOf([2]), $out]);
    $tell($label, $call, $call);
}

$events = $launch(3);
$tell('its event', $events->wait(...), $queue->finish(...));
$launch(4);
$tell('a later launch', $launch(0)->wait(...), $queue->finish(...));
$launch(5);
$queue->marker($events = new EventList());
$tell('a later marker', $events->wait(...), $queue->finish(...));
$launch(6);
$out->read($queue, $host, blocking_read: false, events: $events = new EventList());
$tell('a later read', $events->wait(...), $queue->finish(...));
$earlier = $launch(0);
$launch(7);
$tell('an earlier launch', $earlier->wait(...), $queue->finish(...));
$launch(8);
$tell('another queue', queue()->finish(...), $queue->finish(...));
($copied = new EventList())->copy($launch(9));
$tell('a copy of the event', $copied->wait(...), $queue->finish(...));
$events = $launch(10);
$queue->flush();
$tell('after polling', fn () => eventually($events->isComplete(...)), $events->wait(...));

array_map($launch, [0, 11, 1, 12]);
$tell('several', $queue->finish(...), $queue->finish(...));
foreach ([...array_fill(0, 300, 0), 13, ...array_fill(0, 300, 1)] as $index) {
    $store->run($queue, 1, [bufferOf([$index]), $out]);
}
$tell('one of hundreds', $queue->finish(...), $queue->finish(...));

$gate = new EventList($context);
$events = $launch(14, $gate);
$tell('behind a user event', fn () => $gate->setStatus(OpenCL::CL_COMPLETE), $events->wait(...), $queue->finish(...));

$events = $launch(15);
$queue = new CommandQueue($context);
$tell('a dropped queue', $queue->finish(...), $events->wait(...));

$out->writeArray($queue, [0, 0]);
$launch(1);
show($out->toArray($queue));
?>
--EXPECT--
finish: Index 2 is outside $out, then fine
toArray: Index 2 is outside $out, then fine
of another Buffer: Index 2 is outside $out, then fine
readString: Index 2 is outside $out, then fine
read: Index 2 is outside $out, then fine
readRect: Index 2 is outside $out, then fine
write: Index 2 is outside $out, then fine
map: Index 2 is outside $out, then fine
its event: Index 3 is outside $out, then fine
a later launch: Index 4 is outside $out, then fine
a later marker: Index 5 is outside $out, then fine
a later read: Index 6 is outside $out, then fine
an earlier launch: fine, then Index 7 is outside $out
another queue: fine, then Index 8 is outside $out
a copy of the event: Index 9 is outside $out, then fine
after polling: fine, then Index 10 is outside $out
several: Index 11 is outside $out, then fine
one of hundreds: Index 13 is outside $out, then fine
behind a user event: fine, then Index 14 is outside $out, then fine
a dropped queue: fine, then Index 15 is outside $out
[0,7]
