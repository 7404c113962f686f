--TEST--
A queue that runs commands out of order is refused
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('out-of-order queues');
?>
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, OpenCL};

require __DIR__ . '/../support/arrays.php';

$unordered = otherQueue(OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
fails(fn () => DeviceArray::zeros(1, queue: $unordered));
fails(fn () => arrayOf([1])->to($unordered));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\DeviceArray::zeros(): Argument #3 ($queue) must run its commands in order, for a DeviceArray
InvalidArgumentException: Rindow\OpenCL\DeviceArray::to(): Argument #1 ($queue) must run its commands in order, for a DeviceArray
