--TEST--
DeviceList::partition() makes sub-devices that run kernels
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('sub-devices');
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, OpenCL};

require __DIR__ . '/../support/features.php';

$parent = Context::create()->getDevices();
$units = deviceInfo(OpenCL::CL_DEVICE_MAX_COMPUTE_UNITS);
$half = intdiv($units, 2);
var_dump(count($parent->partition([OpenCL::CL_DEVICE_PARTITION_EQUALLY, $half])) === intdiv($units, $half));

$parts = $parent->partition([OpenCL::CL_DEVICE_PARTITION_BY_COUNTS, 1, 1], 0);
show([count($parts), $parts->getInfo(1, OpenCL::CL_DEVICE_MAX_COMPUTE_UNITS)]);
var_dump($parts->getInfo(0, OpenCL::CL_DEVICE_PARTITION_TYPE)[0] === OpenCL::CL_DEVICE_PARTITION_BY_COUNTS);
$parent = $parts->getInfo(0, OpenCL::CL_DEVICE_PARENT_DEVICE);
var_dump($parent->getInfo(0, OpenCL::CL_DEVICE_MAX_COMPUTE_UNITS) === $units);

$context = new Context($parts);
$queues = [new CommandQueue($context, $parts->getOne(0)), new CommandQueue($context, $parts->getOne(1))];
unset($parts, $parent);
$affine = sharedProgram($context, 'arguments')->kernel('affine');
foreach ($queues as $index => $queue) {
    $data = Buffer::fromArray($context, [1, 2], DType::int32);
    $affine->run($queue, 2, [$data, 10, $index]);
    show([$queue->getDevice()->getInfo(0, OpenCL::CL_DEVICE_MAX_COMPUTE_UNITS), $data->toArray($queue)]);
}
?>
--EXPECT--
bool(true)
[2,1]
bool(true)
bool(true)
[1,[10,20]]
[1,[11,21]]
