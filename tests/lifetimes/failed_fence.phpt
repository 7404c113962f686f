--TEST--
Memory stays with a waiting command, though a later command of its queue has failed
--SKIPIF--
<?php

require __DIR__ . '/../support/common.php';
$platform = platformInfo(Rindow\OpenCL\OpenCL::CL_PLATFORM_NAME);
skipUnless($platform !== 'Intel(R) OpenCL', 'safe way to fail a command that waits for several events');
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, DType, EventList, OpenCL};

require __DIR__ . '/../support/common.php';

ini_set('rindow_opencl.pool_size', '1M');
[$context, $queue] = contextAndQueue();
$other = new CommandQueue($context);
[$opens, $fails] = [new EventList($context), new EventList($context)];
$dropped = new Buffer($context, 4);
$dropped->fill($queue, ints(1), wait_events: $opens);
$queue->barrier(wait_events: $fails);
unset($dropped);
$fails->setStatus(-1);
$other->finish();

$next = new Buffer($context, 4, dtype: DType::int32);
$next->writeArray($other, [2]);
$opens->setStatus(OpenCL::CL_COMPLETE);
$queue->finish();
show($next->toArray($other));

echo "and is reused once that command has ended\n";
new Buffer($context, 4);
show($context->getPoolStats()['hits']);
?>
--EXPECT--
[2]
and is reused once that command has ended
1
