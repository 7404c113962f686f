--TEST--
CommandQueue refuses raw device ids, bad properties and queries
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, Context, OpenCL};

require __DIR__ . '/../support/common.php';

$context = Context::create();
fails(fn () => new CommandQueue($context->getDevices()));
fails(fn () => new CommandQueue($context, 1));
fails(fn () => new CommandQueue($context, 0x7f0000001000));
fails(fn () => new CommandQueue($context, 'gpu'));
fails(fn () => new CommandQueue($context, 0, 1 << 20));
fails(fn () => new CommandQueue($context, 0, -1));
$queue = new CommandQueue($context);
fails(fn () => $queue->getInfo(OpenCL::CL_DEVICE_NAME));
fails(fn () => $queue->getInfo(OpenCL::CL_QUEUE_SIZE));
fails(fn () => $queue->flush(1));
fails(fn () => $queue->finish(1));
?>
--EXPECT--
TypeError: Rindow\OpenCL\CommandQueue::__construct(): Argument #1 ($context) must be of type Rindow\OpenCL\Context, Rindow\OpenCL\DeviceList given
InvalidArgumentException: Rindow\OpenCL\CommandQueue::__construct(): Argument #2 ($device) must be a DeviceList, or 0 for the context's first device
InvalidArgumentException: Rindow\OpenCL\CommandQueue::__construct(): Argument #2 ($device) must be a DeviceList, or 0 for the context's first device
TypeError: Rindow\OpenCL\CommandQueue::__construct(): Argument #2 ($device) must be of type Rindow\OpenCL\DeviceList|int|null, string given
InvalidArgumentException: Rindow\OpenCL\CommandQueue::__construct(): Argument #3 ($properties) must be a mask of CL_QUEUE_* properties, but is 1048576
InvalidArgumentException: Rindow\OpenCL\CommandQueue::__construct(): Argument #3 ($properties) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\CommandQueue::getInfo(): Argument #1 ($param_name) must be one of the queries that this method answers, but is 4139
OpenCLException: clGetCommandQueueInfo failed with CL_INVALID_COMMAND_QUEUE (-36): only a CL_QUEUE_ON_DEVICE queue has a size
ArgumentCountError: Rindow\OpenCL\CommandQueue::flush() expects exactly 0 arguments, 1 given
ArgumentCountError: Rindow\OpenCL\CommandQueue::finish() expects exactly 0 arguments, 1 given
