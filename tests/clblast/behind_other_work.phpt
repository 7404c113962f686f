--TEST--
Routines are right when they wait behind other work, though CLBlast drops each kernel as soon as it is queued
--ENV--
MALLOC_PERTURB_=165
--SKIPIF--
<?php

require __DIR__ . '/../support/clblast/setup.php';
skipUnlessCLBlastComputes();
?>
--INI--
rindow_opencl.workarounds=-CutsLoops
--FILE--
<?php

require __DIR__ . '/../support/clblast/setup.php';
require __DIR__ . '/../support/workbench.php';

use Rindow\OpenCL\{Buffer, CommandQueue, DType, EventList, HostBuffer, OpenCL};
use Rindow\OpenCL\CLBlast\Blas;

[$context, $queue, $program] = workbench();
$other = new CommandQueue($context);
$spin = fn (CommandQueue $on, ?EventList $events = null, ?EventList $wait = null) => $program->kernel('spin')
    ->run($on, 4, [intBuffer($context), 100_000], events: $events, wait_events: $wait);
$holdBack = function (CommandQueue $on, ?EventList $events = null) use ($context, $spin): EventList {
    $gate = new EventList($context);
    for ($i = 0; $i < 5; $i++) {
        $spin($on, $events, $gate);
    }
    return $gate;
};
$large = new Buffer($context, 4 << 20, dtype: DType::uint8);
$host = new HostBuffer(4 << 20, DType::uint8);
// Each follows a kernel in the routine's queue. What it returns is kept until the routines are queued.
$delays = [
    'a kernel' => fn () => null,
    'a read' => fn () => $large->read($queue, $host, blocking_read: false),
    'a write' => fn () => $large->write($queue, $host, blocking_write: false),
    'a view' => fn () => $large->map($queue)->unmap(),
    'a migration' => fn () => $large->migrate($queue),
    'a watched event' => function () use ($queue, $spin) {
        $spin($queue, $events = new EventList());
        return $events->stream();
    },
    'another queue' => function () use ($other, $queue, $spin) {
        $spin($other, $events = new EventList());
        $other->flush();
        $queue->barrier(null, $events);
    },
    'a user event that was just set' => fn () => $holdBack($queue)->setStatus(OpenCL::CL_COMPLETE),
    'one that was set in another queue' => function () use ($holdBack, $other, $queue) {
        $holdBack($other, $events = new EventList())->setStatus(OpenCL::CL_COMPLETE);
        $queue->barrier(null, $events);
    },
    'one that is set, beside one that is not' => function () use ($holdBack, $other, $queue) {
        $unset = $holdBack($other);
        $holdBack($queue)->setStatus(OpenCL::CL_COMPLETE);
        return $unset;
    },
];

$blas = new Blas();
$ones = Buffer::fromArray($context, [1, 1, 1], DType::float32);
foreach ($delays as $name => $delay) {
    $sum = Buffer::fromArray($context, [0, 1, 2], DType::float32);
    for ($round = 0; $round < 40; $round++) {
        $spin($queue);
        $kept = $delay();
        $blas->axpy(3, 1, $ones, 0, 1, $sum, 0, 1, $queue);
        $blas->axpy(3, 2, $ones, 0, 1, $sum, 0, 1, $queue, new EventList());
        $kept instanceof EventList && $kept->setStatus(OpenCL::CL_COMPLETE);
        $round % 4 === 3 && $queue->finish();
    }
    echo "$name: ", implode(' ', $sum->toArray($queue)), "\n";
}
?>
--EXPECT--
a kernel: 120 121 122
a read: 120 121 122
a write: 120 121 122
a view: 120 121 122
a migration: 120 121 122
a watched event: 120 121 122
another queue: 120 121 122
a user event that was just set: 120 121 122
one that was set in another queue: 120 121 122
one that is set, beside one that is not: 120 121 122
