--TEST--
A wait that could never end throws, and works once the user event is set
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, DType, EventList, HostBuffer, OpenCL, OpenCLException};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';
[$context, $queue, $program] = workbench();
[$second, $free] = [new CommandQueue($context), new CommandQueue($context)];
$buffer = intBuffer($context);
$host = HostBuffer::fromArray([11, 12, 13, 14], DType::int32);

$gate = new EventList($context);
[$launched, $behind, $relayed] = [new EventList(), new EventList(), new EventList()];
$program->kernel('add')->run($queue, 4, [$buffer, 10], events: $launched, wait_events: $gate);
$queue->marker($behind);
$second->marker($relayed, $behind);

$waits = [
    'the user event' => $gate->wait(...),
    'its command' => $launched->wait(...),
    'a later command' => $behind->wait(...),
    'a command of another queue' => $relayed->wait(...),
    'finish' => $queue->finish(...),
    'finish of another queue' => $second->finish(...),
    'read' => fn () => $buffer->read($queue, $host),
    'write' => fn () => $buffer->write($queue, $host),
    'readRect' => fn () => $buffer->readRect($queue, $host, [16]),
    'writeRect' => fn () => $buffer->writeRect($queue, $host, [16]),
    'toArray' => fn () => $buffer->toArray($queue),
    'readString' => fn () => $buffer->readString($queue),
    'writeArray' => fn () => $buffer->writeArray($queue, [11]),
    'writeString' => fn () => $buffer->writeString($queue, pack('l', 11)),
    'map' => fn () => $buffer->map($queue),
    'a wait list' => fn () => $buffer->read($free, $host, wait_events: $relayed),
];
foreach ($waits as $name => $wait) {
    try {
        $wait();
        echo "$name: returned\n";
    } catch (OpenCLException $e) {
        echo str_contains($e->getMessage(), 'user event') ? '' : "$name: {$e->getMessage()}\n";
    }
}

echo "an unrelated queue works: ";
show(intBuffer($context)->toArray($free));

$gate->setStatus(OpenCL::CL_COMPLETE);
array_walk($waits, fn ($wait) => $wait());
show($buffer->toArray($queue));
?>
--EXPECT--
an unrelated queue works: [1,2,3,4]
[11,12,13,14]
