--TEST--
A pinned HostBuffer is a zeroed host buffer like any other, and outlives its context
--FILE--
<?php

require __DIR__ . '/../support/speed.php';

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer, OpenCL};

$context = Context::create();
$queue = new CommandQueue($context);

HostBuffer::pinned($context, 4, DType::int32)->load(str_repeat("\xff", 16));
$pinned = HostBuffer::pinned($context, 4, DType::int32);
show([count($pinned), $pinned->bytes(), $pinned->dtype() === DType::int32, $pinned->toArray()]);

$pinned->load(pack('l*', 1, 2, 3, 4));
$buffer = new Buffer($context, 16);
$buffer->write($queue, $pinned);
$buffer->read($queue, $pinned, 8, 0, 2, blocking_read: false);
$queue->finish();
show($pinned->toArray());

$copy = clone $pinned;
$copy[0] = 9;
show([$pinned[0], $copy[0], unserialize(serialize($pinned))->toArray()]);

echo "Dropped during a transfer:\n";
$buffer->write($queue, $pinned, blocking_write: false);
unset($pinned);
show($buffer->toArray($queue));

echo "From a context that is gone:\n";
$orphan = HostBuffer::pinned(Context::create(), 4, DType::int32);
$buffer->read($queue, $orphan);
show((new Buffer($context, 16, OpenCL::CL_MEM_COPY_HOST_PTR, $orphan))->toArray($queue));

class Samples extends HostBuffer
{
}
show(Samples::pinned($context, 1, DType::float32)::class);
?>
--EXPECT--
[4,16,true,[0,0,0,0]]
[1,2,1,2]
[1,9,[1,2,1,2]]
Dropped during a transfer:
[1,2,1,2]
From a context that is gone:
[1,2,1,2]
"Samples"
