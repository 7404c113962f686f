--TEST--
CommandQueue: devices, properties, flush, finish and queries
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, OpenCL};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
foreach ([null, 0, $context->getDevices()] as $device) {
    $queue = new CommandQueue($context, $device, null);
    show([
        $queue->getContext() === $context,
        $queue->getInfo(OpenCL::CL_QUEUE_CONTEXT) === $context,
        $queue->getInfo(OpenCL::CL_QUEUE_DEVICE)->getInfo(0, OpenCL::CL_DEVICE_NAME) === deviceName(),
        $queue->getInfo(OpenCL::CL_QUEUE_PROPERTIES),
    ]);
}
show((new CommandQueue($context, 0, OpenCL::CL_QUEUE_PROFILING_ENABLE))->getInfo(OpenCL::CL_QUEUE_PROPERTIES));
answers($queue->getInfo(...), [
    'CL_QUEUE_CONTEXT' => ['1.1', 'Context'],
    'CL_QUEUE_DEVICE' => ['1.1', 'DeviceList'],
    'CL_QUEUE_REFERENCE_COUNT' => ['1.1', 'int'],
    'CL_QUEUE_PROPERTIES' => ['1.1', 'list<int>'],
    'CL_QUEUE_DEVICE_DEFAULT' => ['2.1', 'null'],
    'CL_QUEUE_PROPERTIES_ARRAY' => ['3.0', 'list<int>'],
]);

echo "finish waits for what is queued\n";
$buffer = new Buffer($context, 8);
$result = ints(0, 0);
$buffer->write($queue, ints(7, 8), blocking_write: false);
$buffer->read($queue, $result, blocking_read: false);
show([$queue->flush(), $queue->finish(), $result->toArray()]);

echo "the queue keeps its context object\n";
$reference = WeakReference::create($context);
unset($context, $buffer);
show($queue->getContext() === $reference->get());
?>
--EXPECT--
[true,true,true,[0]]
[true,true,true,[0]]
[true,true,true,[0]]
[2]
6 queries
finish waits for what is queued
[null,null,[7,8]]
the queue keeps its context object
true
