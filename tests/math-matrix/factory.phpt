--TEST--
The driver's OpenCL factory makes objects that work together
--FILE--
<?php

use Interop\Polite\Math\Matrix\DeviceBuffer;
use Rindow\OpenCL\{Context, DType, OpenCL};
use Rindow\OpenCL\MathMatrix\Host\PhpFactory;
use Rindow\OpenCL\MathMatrix\OpenCLFactory;

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/math-matrix/libraries.php';
loadDriverAlone();

$opencl = new OpenCLFactory();
show([$opencl->isAvailable(), $opencl->problem()]);
$devices = Context::create()->getDevices();
show(count($opencl->DeviceList($devices->getInfo(0, OpenCL::CL_DEVICE_PLATFORM))) >= 1);
show(count($opencl->PlatformList()) >= 1);
$context = $opencl->Context($devices);
$queue = $opencl->CommandQueue($context);

$host = (new PhpFactory())->Buffer(4, DType::int32);
$host->load(pack('l*', 1, 2, 3, 4));
$buffer = $opencl->Buffer($context, 12, OpenCL::CL_MEM_COPY_HOST_PTR, $host, hostOffset: 1);
show([$buffer instanceof DeviceBuffer, count($buffer), count($opencl->Buffer($context, 12))]);

// The library passes its 64-bit seeds as uint32.
$program = $opencl->Program($context, 'kernel void add(global int *x, uint n) { x[get_global_id(0)] += n; }');
$program->build();
$kernel = $opencl->Kernel($program, 'add');
$kernel->setArg(0, $buffer);
$kernel->setArg(1, -1.5, DType::uint32);
$kernel->setArg(1, PHP_INT_MIN + 10, DType::uint32);
$kernel->enqueueNDRange($queue, [3], null, null, $events = $opencl->EventList());
$events->wait();
$buffer->read($queue, $host);
show($host->toArray());

fails(fn () => $buffer[0]);
fails(fn () => $buffer[0] = 1);
?>
--EXPECT--
[true,null]
true
true
[true,3,12]
[12,13,14,4]
LogicException: The elements of a device buffer cannot be indexed: copy it with toNDArray() or read()
LogicException: The elements of a device buffer cannot be indexed: copy it with toNDArray() or read()
