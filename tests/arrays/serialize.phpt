--TEST--
serialize() keeps an array's values, and unserialize() refuses anything else
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$matrix = arrayOf([[1, 2, 3], [4, 5, 6]]);

echo "views, lazy arrays and those of other queues come back as copies on the shared queue\n";
$arrays = [$matrix, $matrix->transpose(), $matrix + 1, $matrix[':0'], arrayOf([true], null, otherQueue())];
$back = unserialize(serialize($arrays));
$back[0][0] = 0;
array_map(showArray(...), $back);
show([$matrix, $back[4]->queue() === queue()]);
[$one, $other] = unserialize(serialize([$matrix, $matrix]));
$large = DeviceArray::randomInt(300_000, 0, 99, seed: 1, dtype: DType::int32);
show([$one === $other, unserialize(serialize($large))->equals($large)]);
fails(fn () => serialize($matrix->intdiv($matrix - 1)));

echo "damage\n";
$class = sprintf('%d:"%s"', strlen(DeviceArray::class), DeviceArray::class);
$changes = [
    ['version' => 2], ['version' => '1'], ['dtype' => 99], ['dtype' => DType::complex32, 'shape' => [12]],
    ['shape' => []], ['shape' => [2, '3']], ['shape' => [-2, -3]], ['shape' => [2 ** 32, 2 ** 32]], ['shape' => [7]],
    ['bytes' => null],
];
foreach ($changes as $change) {
    fails(fn () => unserialize("O:$class" . substr(serialize($change + $matrix->__serialize()), 1)));
}
fails(fn () => $matrix->__unserialize($large->__serialize()));

echo "an object that was given no data refuses each use\n";
$blank = @unserialize("C:$class:0:{}");
$uses = [
    fn () => $blank[0], fn () => $blank[0] = 1, fn () => isset($blank[0]), fn () => [...$blank], fn () => $blank + 1,
    fn () => $matrix * $blank, fn () => clone $blank, fn () => (array) $blank, fn () => "$blank",
    fn () => count($blank), fn () => serialize($blank), fn () => DeviceArray::concat([$blank]),
    fn () => arrayOf([$blank]), fn () => $matrix[$blank], fn () => $matrix->map(fn (int $x) => $blank[$x]),
    fn () => json_encode($blank),
];
show(array_unique(array_map(fn ($use) => get_debug_type(thrownBy($use)), $uses)));
show([(bool) $blank, print_r($blank, true)]);
?>
--EXPECT--
views, lazy arrays and those of other queues come back as copies on the shared queue
int64 [2,3] [[0,0,0],[4,5,6]]
int64 [3,2] [[1,4],[2,5],[3,6]]
int64 [2,3] [[2,3,4],[5,6,7]]
int64 [0,3] []
bool [1] [true]
[[[1,2,3],[4,5,6]],true]
[true,true]
DivisionByZeroError: Division by zero
damage
InvalidArgumentException: Rindow\OpenCL\DeviceArray::__unserialize(): Argument #1 ($data) must have format version 1, but has 2, which needs a newer rindow_opencl
InvalidArgumentException: Rindow\OpenCL\DeviceArray::__unserialize(): Argument #1 ($data) must be a serialized DeviceArray, but has no int "version"
InvalidArgumentException: Rindow\OpenCL\DeviceArray::__unserialize(): Argument #1 ($data) must be a serialized DeviceArray, but has an unknown dtype
InvalidArgumentException: Rindow\OpenCL\DeviceArray::__unserialize(): Argument #1 ($data) must have a DType of bools, ints, float16 to float64, complex64 or complex128, but has complex32
InvalidArgumentException: Rindow\OpenCL\DeviceArray::__unserialize(): Argument #1 ($data) must have 1 to 8 axes, but has 0
TypeError: Rindow\OpenCL\DeviceArray::__unserialize(): Argument #1 ($data) must hold only values of type int, string given
InvalidArgumentException: Rindow\OpenCL\DeviceArray::__unserialize(): Argument #1 ($data) must have no negative length, but has -2
InvalidArgumentException: Rindow\OpenCL\DeviceArray::__unserialize(): Argument #1 ($data) must make at most 2^40 elements, but makes the shape [4294967296, 4294967296]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::__unserialize(): Argument #1 ($data) must have the 56 bytes that int64 [7] takes, but has 48
InvalidArgumentException: Rindow\OpenCL\DeviceArray::__unserialize(): Argument #1 ($data) must be a serialized DeviceArray, but has no string "bytes"
LogicException: The Rindow\OpenCL\DeviceArray object has been constructed already
an object that was given no data refuses each use
["LogicException"]
[true,"Rindow\\OpenCL\\DeviceArray Object\n(\n)\n"]
