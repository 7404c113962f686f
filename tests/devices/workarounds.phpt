--TEST--
rindow_opencl.workarounds forces a workaround on or off, and names an entry that it does not know
--FILE--
<?php

require __DIR__ . '/../support/common.php';

$profile = <<<'PHP'
    $queue = contextAndQueue(OpenCL::CL_QUEUE_PROFILING_ENABLE)[1];
    $queue->marker($events = new EventList());
    $events->wait();
    echo thrownBy(fn () => $events->getProfilingInfo(OpenCL::CL_PROFILING_COMMAND_END)) ? 'refused' : 'timed';
    PHP;
foreach (['NoProfiling', 'KeepKernels, -NoProfiling', '-NoSuchThing,NoProfiling'] as $list) {
    showChild($profile, settings: ['rindow_opencl.workarounds' => $list, 'log_errors' => 0]);
}
?>
--EXPECT--
refused (exit 0)
timed (exit 0)
Warning: rindow_opencl.workarounds: "-NoSuchThing" names no workaround, and is ignored in Unknown on line 0
refused (exit 0)
