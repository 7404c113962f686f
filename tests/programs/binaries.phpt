--TEST--
A program goes out as binaries and comes back with its parameter names
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, OpenCL, Program, Value};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$original = Program::fromSource($context, 'kernel void scale(global float* data, float by) { *data *= by; }');
$binaries = $original->getBinaries();
show(array_map('gettype', $binaries));

[$context, $queue] = contextAndQueue();
$data = Buffer::fromArray($context, [1], DType::float32);
foreach ([[$binaries], [$binaries[0], '', $context->getDevices()]] as $arguments) {
    $program = Program::fromBinaries($context, ...$arguments);
    $program->kernel('scale')->run($queue, 1, ['by' => 3, 'data' => $data]);
    show([$program->getKernelNames(), $program->getSource(), $data->toArray($queue)]);
}

echo "exported again\n";
Program::fromBinaries($context, $program->getBinaries())->kernel('scale')->run($queue, 1, ['by' => 2, 'data' => $data]);
show($data->toArray($queue));

echo "the driver's own format\n";
$raw = Program::fromBinaries($context, $original->getInfo(OpenCL::CL_PROGRAM_BINARIES));
$raw->kernel('scale')->run($queue, 1, [$data, Value::of(0.5, DType::float32)]);
show($data->toArray($queue));
?>
--EXPECT--
["string"]
[["scale"],"",[3.0]]
[["scale"],"",[9.0]]
exported again
[18.0]
the driver's own format
[9.0]
