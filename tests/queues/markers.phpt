--TEST--
Markers and barriers order two queues
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, Context, EventList, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $producer] = contextAndQueue();
$consumer = new CommandQueue($context);
$affine = sharedProgram($context, 'arguments')->kernel('affine');
$data = zeros($context, 1);
[$gate, $produced, $passed] = [new EventList($context), new EventList(), new EventList()];

$producer->barrier(wait_events: $gate);
$affine->run($producer, 1, [$data, 10, 1]);
$producer->marker($produced);
$producer->flush();
$consumer->barrier($passed, $produced);
$affine->run($consumer, 1, [$data, 10, 2]);
show([$produced->isComplete(), $passed->isComplete()]);

$gate->setStatus(OpenCL::CL_COMPLETE);
show([$data->toArray($consumer), $produced->isComplete(), $passed->isComplete()]);
var_dump($consumer->getDevice()->getInfo(0, OpenCL::CL_DEVICE_NAME) === deviceName());

fails(fn () => $producer->marker(null, new EventList(Context::create())));
fails(fn () => $producer->barrier(null, new EventList(Context::create())));
?>
--EXPECTF--
[false,false]
[[12],true,true]
bool(true)
%sException: %scontext%S
%sException: %scontext%S
