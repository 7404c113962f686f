--TEST--
A CPU device is not given shared host memory that is misaligned for the kernel's vectors
--SKIPIF--
<?php

use Rindow\OpenCL\OpenCL;

require __DIR__ . '/../support/common.php';
skipUnless(deviceInfo(OpenCL::CL_DEVICE_TYPE) & OpenCL::CL_DEVICE_TYPE_CPU, 'kernels that run in host memory');
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer, OpenCL, Program};

require __DIR__ . '/../support/common.php';
$context = Context::create();
$queue = new CommandQueue($context);
$twice = Program::fromSource($context, 'kernel void twice(global int4* data) { data[0] *= 2; }')->kernel('twice');
$host = HostBuffer::fromArray(range(0, 7), DType::int32);
$from = fn (int $element) => new Buffer($context, 16, OpenCL::CL_MEM_USE_HOST_PTR, $host, $element);

fails(fn () => $twice->run($queue, 1, [$from(1)]));
fails(fn () => $twice->setArg(0, $from(1)->subBuffer(0)));
$twice->run($queue, 1, [$aligned = $from(4)]);
show($aligned->toArray($queue));
?>
--EXPECTF--
InvalidArgumentException: %sint4* data%s must use host memory that starts at a multiple of 16 bytes on a CPU
InvalidArgumentException: %sint4* data%s must use host memory that starts at a multiple of 16 bytes on a CPU
[8,10,12,14]
