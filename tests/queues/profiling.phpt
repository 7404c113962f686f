--TEST--
A profiling queue gives the times of each command, in order
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
needs('profiling');
?>
--FILE--
<?php

use Rindow\OpenCL\{EventList, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue(OpenCL::CL_QUEUE_PROFILING_ENABLE);
$affine = sharedProgram($context, 'arguments')->kernel('affine');
$events = new EventList();
$affine->run($queue, 1024, [zeros($context, 1024), 1, 1], events: $events);
$affine->run($queue, 1024, events: $events);
$events->wait();

$time = fn (string $stage, int $index) =>
    $events->getProfilingInfo(constant(OpenCL::class . "::CL_PROFILING_COMMAND_$stage"), $index);
show([
    $time('QUEUED', 0) > 0,
    $time('QUEUED', 0) <= $time('SUBMIT', 0),
    $time('SUBMIT', 0) <= $time('START', 0),
    $time('START', 0) < $time('END', 0),
    $time('END', 0) <= $time('START', 1),
]);
?>
--EXPECT--
[true,true,true,true,true]
