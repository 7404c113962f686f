--TEST--
CommandQueue::shared() is one in-order queue on the persistent context
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, OpenCL};

require __DIR__ . '/../support/common.php';

$queue = CommandQueue::shared();
$id = spl_object_id($queue);
$data = Buffer::fromArray(Context::persistent(), [1, 2], DType::int32);
$data->write($queue, ints(3, 4), blocking_write: false);
unset($queue);
show([
    spl_object_id(CommandQueue::shared()) === $id,
    CommandQueue::shared()->getInfo(OpenCL::CL_QUEUE_PROPERTIES),
    $data->toArray(CommandQueue::shared()),
]);

class MyQueue extends CommandQueue
{
}
show(MyQueue::shared() === CommandQueue::shared());
register_shutdown_function(fn () => show($data->toArray(CommandQueue::shared())));
?>
--EXPECT--
[true,[0],[3,4]]
true
[3,4]
