--TEST--
No command is queued behind an event that has already failed
--FILE--
<?php

use Rindow\OpenCL\{DType, EventList, HostBuffer, OpenCLException};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';
[$context, $queue, $program] = workbench();
$buffer = intBuffer($context);
$host = new HostBuffer(4, DType::int32);
$failed = new EventList($context);
$failed->setStatus(-5);
$events = new EventList();
$lists = ['events' => $events, 'wait_events' => $failed];

$commands = [
    'wait' => $failed->wait(...),
    'run' => fn () => $program->kernel('add')->run($queue, 4, [$buffer, 1], ...$lists),
    'read' => fn () => $buffer->read($queue, $host, ...$lists),
    'write' => fn () => $buffer->write($queue, $host, ...$lists, blocking_write: false),
    'writeRect' => fn () => $buffer->writeRect($queue, $host, [16], ...$lists),
    'fill' => fn () => $buffer->fill($queue, $host, ...$lists),
    'copy' => fn () => $buffer->copy($queue, intBuffer($context, [0, 0, 0, 0]), ...$lists),
    'map' => fn () => $buffer->map($queue, ...$lists),
    'migrate' => fn () => $buffer->migrate($queue, ...$lists),
    'unmap' => fn () => $buffer->map($queue)->unmap(...$lists),
    'marker' => fn () => $queue->marker(...$lists),
    'barrier' => fn () => $queue->barrier(...$lists),
];
foreach ($commands as $name => $command) {
    try {
        $command();
        echo "$name: returned\n";
    } catch (OpenCLException $e) {
        echo "$name: {$e->getCode()}\n";
    }
    $queue->finish();
}
show([count($events), $failed->isComplete(), $buffer->toArray($queue)]);
?>
--EXPECT--
wait: -14
run: -14
read: -14
write: -14
writeRect: -14
fill: -14
copy: -14
map: -14
migrate: -14
unmap: -14
marker: -14
barrier: -14
[0,true,[1,2,3,4]]
