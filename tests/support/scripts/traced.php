<?php

// The work whose trace tests/seeing/trace*.phpt read: as many launches on each of two queues as the argument says.

use Rindow\OpenCL\{Buffer, CommandQueue, DType, EventList, OpenCL};

require __DIR__ . '/../features.php';

[$context, $queue] = contextAndQueue();
$unordered = hasFeature('out-of-order queues') ? OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE : 0;
$timed = new CommandQueue($context, null, OpenCL::CL_QUEUE_PROFILING_ENABLE | $unordered);
$affine = sharedProgram($context, 'arguments', '-DUNUSED')->kernel('affine');
$data = Buffer::fromArray($context, [0], DType::int32);
$events = new EventList();
for ($launch = 0; $launch < $argv[1]; $launch++) {
    $affine->run($queue, 1, [$data, 1, 1]);
    $affine->run($timed, 64, [zeros($context, 64), 1, 1], events: $events);
}
$events->wait();

show([
    'pid' => getmypid(),
    'result' => $data->toArray($queue),
    'properties' => $queue->getInfo(OpenCL::CL_QUEUE_PROPERTIES),
    'nanoseconds' => hasFeature('profiling') ? $events->getProfilingInfo(OpenCL::CL_PROFILING_COMMAND_END)
        - $events->getProfilingInfo(OpenCL::CL_PROFILING_COMMAND_START) : null,
]);
