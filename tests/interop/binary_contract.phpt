--TEST--
Another extension reads our structs, enqueues on our handles and appends to our event lists
--SKIPIF--
<?php

require __DIR__ . '/../support/interop/probe.php';
skipUnlessProbeBuilds();
?>
--FILE--
<?php

require __DIR__ . '/../support/interop/probe.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, HostBuffer, OpenCL};

loadProbe();
$context = Context::create();
$queue = new CommandQueue($context, null, OpenCL::CL_QUEUE_PROFILING_ENABLE);
show(probe_describe($queue));

echo "-- host buffers\n";
$host = HostBuffer::fromArray([1, 2, 3], DType::int32);
show(probe_describe($host));
show(unpack('l*', probe_bytes($host, pack('l', 7))));
show($host->toArray());

echo "-- buffers\n";
$buffer = new Buffer($context, 12);
show(probe_describe($buffer));
$buffer->write($queue, $host);
show(probe_describe($buffer));
show(probe_describe(new Buffer($context, 12, OpenCL::CL_MEM_USE_HOST_PTR, $host)));
show(probe_describe(new class ($context, 16, dtype: DType::float64) extends Buffer {
    public array $properties = ['lie behind the zend_object'];
}));

echo "-- both sides append to one list\n";
$events = new EventList();
show(probe_describe($events));
probe_fill($queue, $buffer, 4, $events);
$buffer->read($queue, $host, events: $events, wait_events: $events);
probe_fill($queue, $buffer, 5, $events);
$events->wait();
[$fill, $read] = [OpenCL::CL_COMMAND_FILL_BUFFER, OpenCL::CL_COMMAND_READ_BUFFER];
show(array_slice(probe_describe($events), 1) === [$fill, $read, $fill]);
show([count($events), $events->isComplete(), $events->getInfo(OpenCL::CL_EVENT_COMMAND_QUEUE, 2) === $queue]);
show([$host->toArray(), $buffer->toArray($queue)]);

echo "-- after move, copy and clear\n";
$other = new EventList();
$other->move($events);
for ($i = 0; $i < 100; $i++) {
    probe_fill($queue, $buffer, $i, $events);
    $queue->marker($events);
}
$other->copy($events);
$events->clear();
probe_fill($queue, $buffer, 6, $events);
probe_fill($queue, $buffer, 8, $other);
$other->wait();
show([count($events), count($other), $buffer->toArray($queue)]);

echo "-- behind a user event\n";
$gate = new EventList($context);
probe_fill($queue, $buffer, 9, $gate);
show($gate->getInfo(OpenCL::CL_EVENT_COMMAND_EXECUTION_STATUS, 1) === OpenCL::CL_COMPLETE);
$gate->setStatus(OpenCL::CL_COMPLETE);
$gate->wait();
show($buffer->toArray($queue));

// The request ends with the other extension's command in flight.
probe_fill($queue, new Buffer($context, 1 << 24), 1, $events);
?>
--EXPECT--
{"class":"Rindow\\OpenCL\\CommandQueue","properties":2}
-- host buffers
{"size":3,"dtype":4,"value_size":4}
{"1":7,"2":2,"3":3}
[7,2,3]
-- buffers
{"class":"Rindow\\OpenCL\\Buffer","size":12,"driver_size":12,"dtype":0,"value_size":0}
{"class":"Rindow\\OpenCL\\Buffer","size":12,"driver_size":12,"dtype":4,"value_size":4}
{"class":"Rindow\\OpenCL\\Buffer","size":12,"driver_size":12,"dtype":4,"value_size":4,"uses_host_data":true}
{"class":"Rindow\\OpenCL\\Buffer","size":16,"driver_size":16,"dtype":13,"value_size":8}
-- both sides append to one list
{"class":"Rindow\\OpenCL\\EventList"}
true
[3,true,true]
[[4,4,4],[5,5,5]]
-- after move, copy and clear
[1,204,[8,8,8]]
-- behind a user event
false
[9,9,9]
exit 0
