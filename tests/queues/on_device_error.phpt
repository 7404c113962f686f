--TEST--
Queues on the device and on the host do not stand in for each other
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('device queues');
?>
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, OpenCL, Program};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$flags = OpenCL::CL_QUEUE_ON_DEVICE | OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
$onDevice = new CommandQueue($context, null, $flags);
$kernel = Program::fromSource($context, 'kernel void given(queue_t queue) {}', newestDialect())->kernel('given');

fails(fn () => new CommandQueue($context, null, OpenCL::CL_QUEUE_ON_DEVICE));
fails(fn () => new CommandQueue($context, null, 0, 16384));
fails(fn () => new CommandQueue($context, null, $flags, -1));
fails(fn () => $queue->makeDefault());
fails(fn () => $kernel->setArgs($queue));
fails(fn () => $kernel->run($onDevice, 1, [$onDevice]));
fails(fn () => zeros($context, 1)->toArray($onDevice));
fails(fn () => $onDevice->marker());
fails(fn () => $onDevice->finish());
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\CommandQueue::__construct(): Argument #3 ($properties) must hold CL_QUEUE_ON_DEVICE and CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE for a device queue
InvalidArgumentException: Rindow\OpenCL\CommandQueue::__construct(): Argument #4 ($size) must be null unless the queue is CL_QUEUE_ON_DEVICE
InvalidArgumentException: Rindow\OpenCL\CommandQueue::__construct(): Argument #4 ($size) must be from 0 to 4294967295, but is -1
OpenCLException: clSetDefaultDeviceCommandQueue failed with CL_INVALID_DEVICE_QUEUE (-70): the queue was not created with CL_QUEUE_ON_DEVICE
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (queue_t queue) of kernel "given" must be a CommandQueue with CL_QUEUE_ON_DEVICE, a host's CommandQueue given
OpenCLException: clEnqueueNDRangeKernel failed with CL_INVALID_COMMAND_QUEUE (-36): a CL_QUEUE_ON_DEVICE queue takes commands from kernels only
OpenCLException: clFinish failed with CL_INVALID_COMMAND_QUEUE (-36): a CL_QUEUE_ON_DEVICE queue takes commands from kernels only
OpenCLException: clEnqueueMarkerWithWaitList failed with CL_INVALID_COMMAND_QUEUE (-36): a CL_QUEUE_ON_DEVICE queue takes commands from kernels only
OpenCLException: clFinish failed with CL_INVALID_COMMAND_QUEUE (-36): a CL_QUEUE_ON_DEVICE queue takes commands from kernels only
