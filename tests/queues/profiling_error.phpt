--TEST--
Times need a profiling queue and a completed command
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

skipUnless(!str_contains(deviceName(), 'Oclgrind'), 'queue that keeps no times');
needs('profiling');
?>
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, EventList, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $plain] = contextAndQueue();
$profiling = new CommandQueue($context, null, OpenCL::CL_QUEUE_PROFILING_ENABLE);
$events = new EventList();
$plain->marker($events);
$events->wait();
$gate = new EventList($context);
$profiling->marker($events, $gate);

fails(fn () => $events->getProfilingInfo(OpenCL::CL_PROFILING_COMMAND_END));
fails(fn () => $events->getProfilingInfo(OpenCL::CL_PROFILING_COMMAND_END, 1));
fails(fn () => $gate->getProfilingInfo(OpenCL::CL_PROFILING_COMMAND_END));
$gate->setStatus(OpenCL::CL_COMPLETE);
$events->wait();
fails(fn () => $events->getProfilingInfo(OpenCL::CL_DEVICE_NAME, 1));
fails(fn () => $events->getProfilingInfo(OpenCL::CL_PROFILING_COMMAND_END, 2));
fails(fn () => $events->getInfo(OpenCL::CL_DEVICE_NAME));
fails(fn () => $events->getInfo(OpenCL::CL_EVENT_COMMAND_TYPE, -1));
?>
--EXPECT--
OpenCLException: clGetEventProfilingInfo failed with CL_PROFILING_INFO_NOT_AVAILABLE (-7): the command is not complete, or its queue lacks CL_QUEUE_PROFILING_ENABLE
OpenCLException: clGetEventProfilingInfo failed with CL_PROFILING_INFO_NOT_AVAILABLE (-7): the command is not complete, or its queue lacks CL_QUEUE_PROFILING_ENABLE
OpenCLException: clGetEventProfilingInfo failed with CL_PROFILING_INFO_NOT_AVAILABLE (-7): the command is not complete, or its queue lacks CL_QUEUE_PROFILING_ENABLE
InvalidArgumentException: Rindow\OpenCL\EventList::getProfilingInfo(): Argument #1 ($param_name) must be one of the queries that this method answers, but is 4139
OutOfRangeException: Rindow\OpenCL\EventList::getProfilingInfo(): Argument #2 ($index) must be from 0 to 1, but is 2
InvalidArgumentException: Rindow\OpenCL\EventList::getInfo(): Argument #1 ($param_name) must be one of the queries that this method answers, but is 4139
OutOfRangeException: Rindow\OpenCL\EventList::getInfo(): Argument #2 ($index) must be from 0 to 1, but is -1
