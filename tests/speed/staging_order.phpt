--TEST--
A staged transfer keeps its place among commands and events
--INI--
rindow_opencl.workarounds=-CutsLoops
rindow_opencl.staging=1
rindow_opencl.staging_min_size=1
--FILE--
<?php

require __DIR__ . '/../support/speed.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, HostBuffer, OpenCL, Program};

$context = Context::create();
$program = Program::fromSource($context, SPEED_SOURCE);
[$queue, $other] = [new CommandQueue($context), new CommandQueue($context)];
$buffer = new Buffer($context, 8, dtype: DType::int32);
$host = new HostBuffer(2, DType::int32);

echo "After a kernel in the same queue:\n";
storeLate($program, $queue, $buffer, 1);
$buffer->read($queue, $host);
show($host[0]);

echo "After a read that fills its host buffer:\n";
storeLate($program, $queue, $buffer, 2);
$buffer->read($queue, $host, blocking_read: false);
$copy = new Buffer($context, 8);
$copy->write($queue, $host);
show($copy->toArray($queue)[0]);

echo "After an event of another queue, and with an event of its own:\n";
$events = new EventList();
storeLate($program, $other, $buffer, 3);
$other->marker($events);
$buffer->read($queue, $host, events: $events, wait_events: $events);
show([$host[0], count($events), $events->getInfo(OpenCL::CL_EVENT_COMMAND_TYPE, 1) === OpenCL::CL_COMMAND_READ_BUFFER]);

echo "Behind an unset user event:\n";
$gate = new EventList($context);
$queue->marker(wait_events: $gate);
fails(fn () => $buffer->read($queue, $host));
?>
--EXPECTF--
After a kernel in the same queue:
1
After a read that fills its host buffer:
2
After an event of another queue, and with an event of its own:
[3,2,true]
Behind an unset user event:
OpenCLException: clEnqueueReadBuffer failed with %s
