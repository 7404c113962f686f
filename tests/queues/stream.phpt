--TEST--
EventList::stream() turns readable once the events have ended
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, EventList, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$affine = sharedProgram($context, 'arguments')->kernel('affine');
$data = zeros($context, 1);

function readable($stream, int $seconds): bool
{
    [$read, $none] = [[$stream], null];
    return stream_select($read, $none, $none, $seconds) === 1;
}

echo "a kernel behind a user event, with the list dropped\n";
$gate = new EventList($context);
$events = new EventList();
$affine->run($queue, 1, [$data, 1, 7], events: $events, wait_events: $gate);
$stream = $events->stream();
unset($events);
var_dump(readable($stream, 0));
$gate->setStatus(OpenCL::CL_COMPLETE);
show([readable($stream, patienceInSeconds()), readable($stream, 0), $data->toArray($queue)]);

echo "every event counts, and a failure is an end\n";
$events = new EventList($context);
$events->move(new EventList($context));
$stream = $events->stream();
$events->move(new EventList($context));
$events->setStatus(OpenCL::CL_COMPLETE, 1);
var_dump(readable($stream, 0));
$events->setStatus(-1, 0);
var_dump(readable($stream, patienceInSeconds()));

echo "a command that fails with the event it waits for\n";
[$gate, $events, $other] = [new EventList($context), new EventList(), new CommandQueue($context)];
$affine->run($other, 1, events: $events, wait_events: $gate);
$stream = $events->stream();
$gate->setStatus(-1);
var_dump(readable($stream, patienceInSeconds()));

echo "no events, and ended ones\n";
$events = new EventList();
var_dump(readable($events->stream(), 0));
$affine->run($queue, 1, events: $events);
$events->wait();
var_dump(readable($events->stream(), patienceInSeconds()));

echo "closed before the end\n";
$gate = new EventList($context);
fclose($gate->stream());
$gate->setStatus(OpenCL::CL_COMPLETE);
var_dump($gate->isComplete());
?>
--EXPECT--
a kernel behind a user event, with the list dropped
bool(false)
[true,true,[7]]
every event counts, and a failure is an end
bool(false)
bool(true)
a command that fails with the event it waits for
bool(true)
no events, and ended ones
bool(true)
bool(true)
closed before the end
bool(true)
