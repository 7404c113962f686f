--TEST--
Null for every optional parameter means its default
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DeviceList, DType, EventList, Kernel, OpenCL, Program};

require __DIR__ . '/../support/classic.php';

/** Calls a method, or a constructor, with null for all that $required leaves out. */
function withNulls(object|string $target, string $name, mixed ...$required): mixed
{
    $arguments = array_pad($required, (new ReflectionMethod($target, $name))->getNumberOfParameters(), null);
    return is_string($target) ? new $target(...$arguments) : $target->$name(...$arguments);
}

$devices = withNulls(DeviceList::class, '__construct', deviceInfo(OpenCL::CL_DEVICE_PLATFORM));
$context = new Context($devices->getOne(0));
$queue = withNulls(CommandQueue::class, '__construct', $context);
show([$queue->getInfo(OpenCL::CL_QUEUE_PROPERTIES), count(withNulls(EventList::class, '__construct'))]);

$user = new EventList($context);
withNulls($user, 'setStatus', OpenCL::CL_COMPLETE);
show($user->isComplete());

$program = withNulls(Program::class, '__construct', $context, classicSource());
withNulls($program, 'compile');
show(withNulls($program, 'getBuildInfo', OpenCL::CL_PROGRAM_BINARY_TYPE));
withNulls($program, 'build');
show(withNulls($program, 'getBuildInfo', OpenCL::CL_PROGRAM_BINARY_TYPE));

$buffer = withNulls(Buffer::class, '__construct', $context, 8);
$kernel = new Kernel($program, 'coordinates');
withNulls($kernel, 'setArg', 0, $buffer);
withNulls($kernel, 'enqueueNDRange', $queue, [2]);
show([contents($queue, $buffer), withNulls($kernel, 'getWorkGroupInfo', OpenCL::CL_KERNEL_WORK_GROUP_SIZE) > 0]);

$host = ints(0, 0);
$other = Buffer::fromArray($context, [8, 9], DType::int32);
$changes = [
    'write' => [ints(2, 3)],
    'writeRect' => [ints(4), [4]],
    'copy' => [$other],
    'fill' => [ints(5)],
    'copyRect' => [$other, [4]],
];
foreach ($changes as $name => $required) {
    withNulls($buffer, $name, $queue, ...$required);
    withNulls($buffer, 'read', $queue, $host);
    show($host->toArray());
}
withNulls($other, 'readRect', $queue, $host, [8]);
show($host->toArray());
?>
--EXPECT--
[[0],0]
true
1
4
[[0,1],true]
[2,3]
[4,3]
[8,9]
[5,5]
[8,5]
[8,9]
