<?php

// A driver may run out of memory when a buffer is created, or only when a command first uses it.

namespace Rindow\OpenCL\Tests\Faults;

use Rindow\OpenCL\{Buffer, DeviceArray, DType, EventList, HostBuffer, OpenCL, OpenCLException};

require __DIR__ . '/../workbench.php';
require __DIR__ . '/Shim.php';

$shim = new Shim();
[$context, $queue, $program] = workbench();
$buffer = intBuffer($context);
$host = HostBuffer::fromArray([1, 2, 3, 4], DType::int32);
$events = new EventList();
$array = DeviceArray::fromArray([1, 2], null, $queue);
$calls = [
    ['clCreateBuffer', fn () => new Buffer($context, 32)],
    ['clCreateBuffer', fn () => intBuffer($context, [1, 2])],
    ['clEnqueueMapBuffer', fn () => HostBuffer::pinned($context, 4, DType::int32)],
    ['clEnqueueWriteBuffer', fn () => $buffer->write($queue, $host, blocking_write: false, events: $events)],
    ['clEnqueueNDRangeKernel', fn () => $program->kernel('add')->run($queue, 4, [$buffer, 10], events: $events)],
    ['clCreateBuffer', fn () => ($array + 1)->evaluate()],
    ['clEnqueueNDRangeKernel', fn () => ($array + 1)->evaluate()],
];
foreach ($calls as [$name, $call]) {
    foreach (['once' => 1, 'twice' => 2, 'for good' => 1000] as $howLong => $last) {
        new Buffer($context, 1000);
        $cycle = (object) ['buffer' => new Buffer($context, 2000)];
        $cycle->self = $cycle;
        $garbage = \WeakReference::create($cycle);
        unset($cycle);

        $shim->fail($name, 1, $last, OpenCL::CL_MEM_OBJECT_ALLOCATION_FAILURE);
        try {
            $call();
            $outcome = 'succeeded';
        } catch (OpenCLException $e) {
            $outcome = $e->getErrorName();
        }
        $shim->stopFailing();
        echo "$name $howLong: $outcome, ", $garbage->get() ? 'cycle left' : 'cycle collected', ', ';
        echo $context->getPoolStats()['bytes'] < 1000 ? 'pool trimmed' : 'pool full', "\n";
        $context->trimPool();
    }
}
echo count($events), ' events, ', implode(' ', $buffer->toArray($queue)), "\n";
