<?php

// The work of tests/seeing/trace_unseen.phpt: it leaves its folder, asks for timings, and fails a command.

use Rindow\OpenCL\{EventList, OpenCL};

require __DIR__ . '/../features.php';

chdir($argv[1]);
[$context, $queue] = contextAndQueue();
$data = zeros($context, 1);
$data->fill($queue, ints(1), events: $events = new EventList());
$events->wait();
show(thrownBy(fn () => $events->getProfilingInfo(OpenCL::CL_PROFILING_COMMAND_END))?->getErrorName());

$gate = new EventList($context);
sharedProgram($context, 'arguments')->kernel('affine')->run($queue, 1, [$data, 1, 1], wait_events: $gate);
$gate->setStatus(-1);
