--TEST--
Buffer::map() gives a host buffer over the device's memory
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, EventList, HostBuffer, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$buffer = Buffer::fromArray($context, [1, 2, 3, 4], DType::int32);

$events = new EventList();
$view = $buffer->map($queue, events: $events);
show([$view instanceof HostBuffer, $view->isMapped(), count($view), $view->rowPitch(), $view->slicePitch()]);
show([$view[0], iterator_to_array($view), $view->dtype()]);
$view[1] = 20;
$view->unmap($events, $events);
show([$view->isMapped(), count($events), $buffer->toArray($queue)]);

echo "a part, as another dtype, unmapped by being dropped\n";
$view = $buffer->map($queue, OpenCL::CL_MAP_WRITE_INVALIDATE_REGION, 4, 8, DType::uint8);
$view->load("\x01\x01\x00\x00");
unset($view);
show($buffer->toArray($queue));

echo "as the host side of a transfer, after its buffer was dropped\n";
$view = $buffer->map($queue, OpenCL::CL_MAP_READ);
unset($buffer);
$other = new Buffer($context, 16);
$other->write($queue, $view, blocking_write: false);
$view->unmap();
show($other->toArray($queue));

echo "bytes, if the buffer has no dtype\n";
show(Buffer::fromString($context, 'AB')->map($queue)->toArray());
?>
--EXPECT--
[true,true,4,0,0]
[1,[1,2,3,4],4]
[false,2,[1,20,3,4]]
a part, as another dtype, unmapped by being dropped
[1,20,257,4]
as the host side of a transfer, after its buffer was dropped
[1,20,257,4]
bytes, if the buffer has no dtype
[65,66]
