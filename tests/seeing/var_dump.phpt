--TEST--
var_dump() shows useful fields for the classes that every device has
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, EventList, HostBuffer, LocalMemory, OpenCL, Program, Value};

require __DIR__ . '/../support/dump.php';

[$context, $queue] = contextAndQueue(OpenCL::CL_QUEUE_PROFILING_ENABLE);
$program = Program::fromSource($context, 'kernel void scale(global float* data, float by) { *data *= by; }');
$buffer = Buffer::fromArray($context, [1, 2], DType::float32, OpenCL::CL_MEM_READ_ONLY);
$kernel = $program->kernel('scale');
$kernel->setArgs($buffer);
$events = new EventList($context);
$events->setStatus(OpenCL::CL_COMPLETE);

dumpOnOneLine(deviceInfo(OpenCL::CL_DEVICE_PLATFORM), $context->getDevices(), $context, $queue, $program, $kernel);
dumpOnOneLine($buffer, $events, new HostBuffer(3, DType::int16), $buffer->map($queue));
dumpOnOneLine(new LocalMemory(64), Value::of([1, 2, 3], DType::uint8));
dumpOnOneLine((new ReflectionClass(Buffer::class))->newInstanceWithoutConstructor());
?>
--EXPECTF--
object(PlatformList) { platforms: { "%s" } }
object(DeviceList) { devices: { "<device>" } }
object(Context) { platform: "%s" devices: { "<device>" } persistent: bool(false) }
object(CommandQueue) { device: "<device>" inOrder: bool(true) profiling: bool(true) onDevice: bool(false) }
object(Program) { devices: { "<device>" } built: bool(true) kernels: { "scale" } }
object(Kernel) { name: "scale" parameters: { "global float* data" "float by (unset)" } }
object(Buffer) { bytes: int(8) dtype: "float32" flags: int(36) }
object(EventList) { events: { "complete" } }
object(HostBuffer) { dtype: "int16" count: int(3) pinned: bool(false) values: { int(0) int(0) int(0) } }
object(MappedBuffer) { dtype: "float32" count: int(2) mapped: bool(true) values: { float(1) float(2) } }
object(LocalMemory) { bytes: int(64) }
object(Value) { bytes: int(4) dtype: "uint8" values: { int(1) int(2) int(3) } }
object(Buffer) { }
