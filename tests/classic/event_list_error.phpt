--TEST--
EventList refuses bad statuses, indexes and types, and an empty wait
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, EventList, OpenCL};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);
fails(fn () => new EventList($queue));

$empty = new EventList();
fails(fn () => $empty->wait());
fails(fn () => $empty->setStatus(OpenCL::CL_COMPLETE));
fails(fn () => $empty->move([]));
fails(fn () => $empty->copy(null));

$user = new EventList($context);
fails(fn () => $user->setStatus(OpenCL::CL_COMPLETE, 1));
fails(fn () => $user->setStatus(OpenCL::CL_COMPLETE, -1));
fails(fn () => $user->setStatus(OpenCL::CL_RUNNING));
fails(fn () => $user->setStatus(PHP_INT_MIN));
$user->setStatus(OpenCL::CL_COMPLETE);
fails(fn () => $user->setStatus(OpenCL::CL_COMPLETE));

$command = new EventList();
(new Buffer($context, 4))->write($queue, ints(1), events: $command);
fails(fn () => $command->setStatus(OpenCL::CL_COMPLETE));

$failed = new EventList($context);
$failed->setStatus(-5);
fails(fn () => $failed->wait());
?>
--EXPECT--
TypeError: Rindow\OpenCL\EventList::__construct(): Argument #1 ($context) must be of type Rindow\OpenCL\Context, Rindow\OpenCL\CommandQueue given
OpenCLException: clWaitForEvents failed with CL_INVALID_VALUE (-30): the EventList is empty
OutOfRangeException: Rindow\OpenCL\EventList::setStatus(): Argument #2 ($index) is 0, but there is nothing to index
TypeError: Rindow\OpenCL\EventList::move(): Argument #1 ($events) must be of type Rindow\OpenCL\EventList, array given
TypeError: Rindow\OpenCL\EventList::copy(): Argument #1 ($events) must be of type Rindow\OpenCL\EventList, null given
OutOfRangeException: Rindow\OpenCL\EventList::setStatus(): Argument #2 ($index) must be from 0 to 0, but is 1
OutOfRangeException: Rindow\OpenCL\EventList::setStatus(): Argument #2 ($index) must be from 0 to 0, but is -1
InvalidArgumentException: Rindow\OpenCL\EventList::setStatus(): Argument #1 ($execution_status) must be CL_COMPLETE or a negative 32-bit error code, but is 1
InvalidArgumentException: Rindow\OpenCL\EventList::setStatus(): Argument #1 ($execution_status) must be CL_COMPLETE or a negative 32-bit error code, but is -9223372036854775808
OpenCLException: clSetUserEventStatus failed with CL_INVALID_OPERATION (-59): the user event has been set already
OpenCLException: clSetUserEventStatus failed with CL_INVALID_EVENT (-58): the event is that of a command, not a user event
OpenCLException: clWaitForEvents failed with CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST (-14): event 0 has failed with status -5
