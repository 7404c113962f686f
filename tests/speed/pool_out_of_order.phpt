--TEST--
On an out-of-order queue, a buffer is reused only after its commands have ended
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
needs('out-of-order queues');
?>
--INI--
rindow_opencl.pool_size=256M
rindow_opencl.pool_buffers=1024
--FILE--
<?php

require __DIR__ . '/../support/speed.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, OpenCL, Program};

$context = Context::create();
$queue = new CommandQueue($context, properties: OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);

storeLate(Program::fromSource($context, SPEED_SOURCE), $queue, new Buffer($context, 8), 1);
$next = new Buffer($context, 8, dtype: DType::int32);
$next->writeArray($queue, [2, 2]);
$queue->finish();
show($next->toArray($queue));

unset($next);
$queue->finish();
$before = $context->getPoolStats()['hits'];
new Buffer($context, 8);
show($context->getPoolStats()['hits'] - $before);
?>
--EXPECT--
[2,2]
1
