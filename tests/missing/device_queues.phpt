--TEST--
Without device queues, the exception names the feature and the device
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needsLackOf('device queues');
?>
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$flags = OpenCL::CL_QUEUE_ON_DEVICE | OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
failsOnDevice(fn () => new CommandQueue($context, null, $flags));
?>
--EXPECT--
OpenCLException: clCreateCommandQueueWithProperties failed with CL_INVALID_OPERATION (-59): the device "<device>" does not support device queues
