--TEST--
A whole classic program, with named arguments out of order and defaults skipped
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DeviceList, DType, EventList, Kernel, OpenCL, Program};

require __DIR__ . '/../support/classic.php';

$devices = new DeviceList(device_type: OpenCL::CL_DEVICE_TYPE_ALL, platforms: deviceInfo(OpenCL::CL_DEVICE_PLATFORM));
$device = $devices->getOne(index: 0);
$context = new Context(devices: $device);
$queue = new CommandQueue(properties: OpenCL::CL_QUEUE_PROFILING_ENABLE, context: $context);
show($queue->getInfo(param_name: OpenCL::CL_QUEUE_PROPERTIES));

$program = new Program(devices: $device, sources: classicSource(), context: $context);
$program->build(devices: $device);
show($program->getBuildInfo(device_index: 0, param_name: OpenCL::CL_PROGRAM_BUILD_STATUS));

$events = new EventList(context: $context);
$events->setStatus(index: 0, execution_status: OpenCL::CL_COMPLETE);
$buffer = new Buffer(dtype: DType::int32, size: 16, context: $context);
$buffer->fill(pattern_offset: 1, pattern_buffer: ints(8, 9), command_queue: $queue);

$kernel = new Kernel(name: 'coordinates', program: $program);
$kernel->setArg(arg_value: $buffer, arg_index: 0);
$kernel->enqueueNDRange(wait_events: $events, global_work_offset: [3], global_work_size: [2], command_queue: $queue);
$buffer->copy(dst_offset: 12, src_buffer: $buffer, command_queue: $queue);

$host = ints(0, 0, 0, 0, 0);
$buffer->read(events: $events, host_offset: 1, host_buffer: $host, command_queue: $queue);
show([$host->toArray(), count($events)]);
?>
--EXPECT--
[2]
0
[[0,3,4,9,3],2]
