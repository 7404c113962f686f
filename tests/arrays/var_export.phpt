--TEST--
var_export() writes code that makes the same array
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$arrays = [
    arrayOf([[11, 22], [33, -44]], DType::int16),
    arrayOf([PHP_INT_MIN, -1], DType::uint64),
    arrayOf([true, false]),
    arrayOf([0.1, -0.0, INF]),
    arrayOf([0.1], DType::float16),
    arrayOf([[1, 2], [3, 4]])[':, 1'] + 1,
    DeviceArray::zeros([2, 0, 3], DType::int8),
];
$describe = fn (DeviceArray $array) => [$array->dtype(), $array->shape(), $array->readString()];
$evaluated = fn (mixed $value) => eval('return ' . var_export($value, true) . ';');
show(array_map($describe, $evaluated($arrays)) === array_map($describe, $arrays));
showNumbers($evaluated(floatsOf([NAN]))->toArray());

fails(fn () => var_export(arrayOf([1])->intdiv(arrayOf([0])), true));
fails(fn () => DeviceArray::__set_state([]));
fails(fn () => DeviceArray::__set_state(['shape' => [1], 'dtype' => 'text', 'values' => [1]]));
fails(fn () => DeviceArray::__set_state(['shape' => [2], 'dtype' => 'int8', 'values' => [1]]));
?>
--EXPECT--
true
NAN
DivisionByZeroError: Division by zero
InvalidArgumentException: Rindow\OpenCL\DeviceArray::__set_state(): Argument #1 ($state) must have the shape, dtype and values that var_export() writes
InvalidArgumentException: Rindow\OpenCL\DeviceArray::__set_state(): Argument #1 ($state) must have a DType of bools, ints, float16 to float64, complex64 or complex128, but has 0
InvalidArgumentException: Rindow\OpenCL\DeviceArray::__set_state(): Argument #1 ($state) must hold exactly the 1 elements that there are, but is [2]
