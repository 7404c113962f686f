--TEST--
Buffers take and give arrays of every dtype, whole or in part
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$samples = [
    'bool' => [true, false],
    'int8' => [-128, 127],
    'int16' => [-32768, 32767],
    'int32' => [-2 ** 31, 2 ** 31 - 1],
    'int64' => [PHP_INT_MIN, PHP_INT_MAX],
    'uint8' => [0, 255],
    'uint16' => [0, 65535],
    'uint32' => [0, 2 ** 32 - 1],
    'uint64' => [0, PHP_INT_MAX],
    'float16' => [-0.5, 65504.0],
    'float32' => [-0.15625, 2.0 ** 100],
    'float64' => [0.1, 1e300],
    'complex64' => [[1.0, -2.0], [0.5, 4.0]],
    'complex128' => [[0.1, -0.2], [1e300, 4.0]],
];
foreach ($samples as $name => $values) {
    $dtype = constant(DType::class . "::$name");
    $buffer = Buffer::fromArray($context, $values, $dtype);
    $intact = $buffer->toArray($queue) === $values && $buffer->dtype() === $dtype;
    $buffer->writeArray($queue, [$values[0]], 1);
    echo $name, ' ', $buffer->bytes(), $intact && $buffer->toArray($queue, 1) === [$values[0]] ? " ok\n" : " wrong\n";
}

$buffer = Buffer::fromArray($context, [[[1, 2], [3, 4]], [[5, 6], [7, 8]]], DType::int16, OpenCL::CL_MEM_READ_ONLY);
show($buffer->toArray($queue));
show([$buffer->toArray($queue, 6), $buffer->toArray($queue, 2, 3), $buffer->toArray($queue, length: 1)]);
show([$buffer->toArray($queue, 8), $buffer->toArray($queue, 3, 0)]);
$buffer->writeArray($queue, [[-1], [-2]], 5);
$buffer->writeArray($queue, []);
show($buffer->toArray($queue, null, null));
var_dump(($buffer->getInfo(OpenCL::CL_MEM_FLAGS) & OpenCL::CL_MEM_READ_ONLY) !== 0);

class MyBuffer extends Buffer
{
}
echo MyBuffer::fromArray($context, [1], DType::int8)::class, ' ', MyBuffer::fromString($context, 'a')::class, "\n";
?>
--EXPECT--
bool 2 ok
int8 2 ok
int16 4 ok
int32 8 ok
int64 16 ok
uint8 2 ok
uint16 4 ok
uint32 8 ok
uint64 16 ok
float16 4 ok
float32 8 ok
float64 16 ok
complex64 16 ok
complex128 32 ok
[1,2,3,4,5,6,7,8]
[[7,8],[3,4,5],[1]]
[[],[]]
[1,2,3,4,5,-1,-2,8]
bool(true)
MyBuffer MyBuffer
