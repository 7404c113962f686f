--TEST--
Buffer::migrate() moves memory between the host and devices, with its contents
--ENV--
POCL_DEVICES=pthread pthread
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DeviceList, DType, EventList, OpenCL};

require __DIR__ . '/../support/features.php';

$context = new Context(new DeviceList(deviceInfo(OpenCL::CL_DEVICE_PLATFORM)));
$devices = $context->getDevices();
$first = new CommandQueue($context);
$last = new CommandQueue($context, $devices->getOne(count($devices) - 1));
$buffer = Buffer::fromArray($context, [1, 2, 3], DType::int32);

$events = new EventList();
$buffer->migrate($first, OpenCL::CL_MIGRATE_MEM_OBJECT_HOST, $events);
$first->flush();
$buffer->migrate($last, 0, $events, $events);
$events->wait();
show([count($events), $buffer->toArray($last)]);

$part = $buffer->subBuffer(0, 8);
foreach ([$buffer, $part] as $moved) {
    $part->writeArray($first, [4, 5]);
    $moved->migrate($first, OpenCL::CL_MIGRATE_MEM_OBJECT_HOST);
    show($part->toArray($first));
}

fails(fn () => $buffer->migrate($first, 4));
fails(fn () => $buffer->migrate(new CommandQueue(Context::create())));
?>
--EXPECTF--
[2,[1,2,3]]
[4,5]
[4,5]
InvalidArgumentException: %s($flags)%s
InvalidArgumentException: %s($queue)%s
