--TEST--
HostBuffer is zeroed, and stores each dtype in its C layout
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer, OpenCL};

require __DIR__ . '/../support/classic.php';

$samples = [
    'bool' => [[true, false], pack('C*', 1, 0)],
    'int8' => [[-128, 127], pack('c*', -128, 127)],
    'int16' => [[-32768, 32767], pack('s*', -32768, 32767)],
    'int32' => [[-2147483648, 2147483647], pack('l*', -2147483648, 2147483647)],
    'int64' => [[PHP_INT_MIN, PHP_INT_MAX], pack('q*', PHP_INT_MIN, PHP_INT_MAX)],
    'uint8' => [[0, 255], pack('C*', 0, 255)],
    'uint16' => [[0, 65535], pack('S*', 0, 65535)],
    'uint32' => [[0, 4294967295], pack('L*', 0, 4294967295)],
    'uint64' => [[PHP_INT_MAX, -1], pack('Q*', PHP_INT_MAX, -1)],
    'float16' => [[1.0, -65504.0], pack('S*', 0x3C00, 0xFBFF)],
    'float32' => [[0.15625, -INF], pack('f*', 0.15625, -INF)],
    'float64' => [[M_PI, PHP_FLOAT_MAX], pack('d*', M_PI, PHP_FLOAT_MAX)],
    'complex32' => [[[1.0, -2.0], [0.0, 0.5]], pack('S*', 0x3C00, 0xC000, 0, 0x3800)],
    'complex64' => [[[1.0, -2.0], [0.0, 0.5]], pack('f*', 1, -2, 0, 0.5)],
    'complex128' => [[[M_E, -2.0], [0.0, 0.5]], pack('d*', M_E, -2, 0, 0.5)],
];
$context = Context::create();
$queue = new CommandQueue($context);

foreach ($samples as $name => [$values, $bytes]) {
    $dtype = constant(DType::class . "::$name");
    $buffer = new HostBuffer(2, $dtype);
    $zero = $buffer[1];
    [$buffer[0], $buffer[1]] = $values;
    $device = new Buffer($context, $buffer->bytes(), OpenCL::CL_MEM_COPY_HOST_PTR, $buffer);
    $checks = [
        'dtype' => $buffer->dtype() === $dtype,
        'size' => count($buffer) === 2 && $buffer->bytes() === strlen($bytes),
        'dump' => $buffer->dump() === $bytes,
        'elements' => [$buffer[0], $buffer[1]] === $values,
        'iteration' => iterator_to_array($buffer) === $values,
        'fromArray' => HostBuffer::fromArray($values, $dtype)->dump() === $bytes,
        'fromString' => HostBuffer::fromString($bytes, $dtype)->toArray() === $values,
        'serialize' => unserialize(serialize($buffer))->toArray() === $values,
        'device' => contents($queue, $device, $dtype) === $values,
    ];
    show([$name, $buffer->value_size(), $zero, ...array_keys($checks, false, true)]);
}
?>
--EXPECT--
["bool",1,false]
["int8",1,0]
["int16",2,0]
["int32",4,0]
["int64",8,0]
["uint8",1,0]
["uint16",2,0]
["uint32",4,0]
["uint64",8,0]
["float16",2,0.0]
["float32",4,0.0]
["float64",8,0.0]
["complex32",4,[0.0,0.0]]
["complex64",8,[0.0,0.0]]
["complex128",16,[0.0,0.0]]
