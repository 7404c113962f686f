--TEST--
An SvmBuffer is written, filled, copied, mapped, migrated and given to kernels
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('shared virtual memory');
?>
--FILE--
<?php

use Rindow\OpenCL\{DType, EventList, HostBuffer, OpenCL, SvmBuffer};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$svm = new SvmBuffer($context, 16);
show([$svm->bytes(), $svm->dtype(), $svm->value_size()]);

$events = new EventList();
$svm->fill($queue, HostBuffer::fromArray([7], DType::int32), events: $events);
$svm->write($queue, HostBuffer::fromArray([0, 1, 2], DType::int32), 8, 4, 1, false, $events, $events);
show([$svm->dtype(), $svm->value_size(), $svm->toArray($queue)]);

$affine = sharedProgram($context, 'arguments')->kernel('affine');
$svm->migrate($queue, 0, $events);
$affine->run($queue, 4, [$svm, 10, 0]);
$host = new HostBuffer(3, DType::int32);
$svm->read($queue, $host, 8, 8, 1, false, $events);
$events->wait();
show([count($events), $host->toArray()]);

$other = new SvmBuffer($context, 16, OpenCL::CL_MEM_READ_WRITE, DType::int32);
$other->writeArray($queue, [[1, 2], [3, 4]]);
$other->copy($queue, $svm, 8, 4, 8);
$other->writeString($queue, pack('l', -2), 4);
show([$other->toArray($queue), $other->toArray($queue, 1, 2), unpack('l', $other->readString($queue, 12, 4))[1]]);

$view = $other->map($queue, null, 8, 4);
$view[1] = $view[0] * 2;
$view->unmap();
show($other->toArray($queue));

echo "dropped while a kernel waits to use it\n";
$gate = new EventList($context);
$affine->setArg(0, $svm);
$affine->enqueueNDRange($queue, [4], wait_events: $gate);
$other->copy($queue, $svm);
unset($svm, $affine);
$gate->setStatus(OpenCL::CL_COMPLETE);
show($other->toArray($queue));
?>
--EXPECT--
[16,0,0]
[4,4,[7,1,2,7]]
[4,[0,20,70]]
[[1,-2,10,20],[-2,10],20]
[1,-2,-4,20]
dropped while a kernel waits to use it
[700,100,200,700]
