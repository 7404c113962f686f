--TEST--
Every command appends its event to $events and waits for $wait_events
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, Kernel, OpenCL};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);
$buffer = Buffer::fromArray($context, [0, 0], DType::int32);
$other = Buffer::fromArray($context, [5, 6], DType::int32);
$kernel = new Kernel(classicProgram($context), 'coordinates');
$kernel->setArg(0, $buffer);
$host = ints(0, 0);

$commands = [
    'WRITE_BUFFER' => fn (...$lists) => $buffer->write($queue, ints(1, 2), 0, 0, 0, false, ...$lists),
    'READ_BUFFER' => fn (...$lists) => $buffer->read($queue, $host, 0, 0, 0, false, ...$lists),
    'WRITE_BUFFER_RECT' => fn (...$lists) => $buffer->writeRect($queue, ints(3), [4], ...$lists, blocking_write: false),
    'READ_BUFFER_RECT' => fn (...$lists) => $buffer->readRect($queue, $host, [8], ...$lists, blocking_read: false),
    'FILL_BUFFER' => fn (...$lists) => $buffer->fill($queue, ints(4), ...$lists),
    'COPY_BUFFER' => fn (...$lists) => $buffer->copy($queue, $other, 4, ...$lists),
    'COPY_BUFFER_RECT' => fn (...$lists) => $buffer->copyRect($queue, $other, [8], ...$lists),
    'NDRANGE_KERNEL' => fn (...$lists) => $kernel->enqueueNDRange($queue, [2], ...$lists),
];
foreach ($commands as $type => $command) {
    // One list serves as both: it holds the gate, and gains the command's event.
    $events = new EventList($context);
    $command(events: $events, wait_events: $events);
    $queue->flush();
    $held = $events->getInfo(OpenCL::CL_EVENT_COMMAND_EXECUTION_STATUS, 1) > OpenCL::CL_RUNNING;
    $events->setStatus(OpenCL::CL_COMPLETE);
    $events->wait();
    $typed = $events->getInfo(OpenCL::CL_EVENT_COMMAND_TYPE, 1) === constant(OpenCL::class . "::CL_COMMAND_$type");
    show([$type, count($events), $held, $typed, contents($queue, $buffer), $host->toArray()]);
}

echo "blocking commands give events too, and an empty wait list waits for nothing\n";
$events = new EventList();
$buffer->write($queue, ints(8, 9), events: $events, wait_events: new EventList());
$buffer->read($queue, $host, events: $events, wait_events: $events);
show([count($events), $events->getInfo(OpenCL::CL_EVENT_COMMAND_QUEUE, 1) === $queue, $host->toArray()]);
?>
--EXPECT--
["WRITE_BUFFER",2,true,true,[1,2],[0,0]]
["READ_BUFFER",2,true,true,[1,2],[1,2]]
["WRITE_BUFFER_RECT",2,true,true,[3,2],[1,2]]
["READ_BUFFER_RECT",2,true,true,[3,2],[3,2]]
["FILL_BUFFER",2,true,true,[4,4],[3,2]]
["COPY_BUFFER",2,true,true,[5,4],[3,2]]
["COPY_BUFFER_RECT",2,true,true,[5,6],[3,2]]
["NDRANGE_KERNEL",2,true,true,[0,1],[3,2]]
blocking commands give events too, and an empty wait list waits for nothing
[2,true,[8,9]]
