--TEST--
Bad indexes and values are refused, and a refused assignment changes nothing
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$matrix = arrayOf([[1, 2, 3], [4, 5, 6]]);

echo "reading\n";
$indexes = [
    2, -3, PHP_INT_MIN, '0, 3', '..., -4', '0, 0, 0', '::0', '1:2:3:4', 'first', '', '0,,1', '..., ...', '1.5',
    '99999999999999999999', str_repeat('None, ', 7) . ':', 1.0, true, null, new stdClass(),
    [0, 2], [0, null], [true], [[true, false], [true, false]], floatsOf([0]),
];
foreach ($indexes as $index) {
    fails(fn () => $matrix[$index]);
}
fails(fn () => $matrix[1][3]);
fails(fn () => $matrix->take([6]));
fails(fn () => $matrix->take([-4], 1));
fails(fn () => $matrix->take([0], 2));
fails(fn () => $matrix->take(0));
fails(fn () => $matrix->takeAlong([0]));
fails(fn () => $matrix->takeAlong([[0], [0], [0]]));
fails(fn () => $matrix->takeAlong([[0], [3]]));
fails(fn () => DeviceArray::zeros(0)->take(arrayOf([0]))->toArray());

echo "isset() says the same without throwing\n";
show(array_filter($indexes, fn ($index) => isset($matrix[$index])));
show([isset($matrix[-2]), isset($matrix[1][2]), isset($matrix[1][3]), isset($matrix['5:']), isset($matrix[[1, 0]])]);
show([$matrix[1][2] ?? 'none', $matrix[1][3] ?? 'none', $matrix[2][0] ?? 'none']);

echo "writing\n";
fails(fn () => $matrix[2] = 0);
fails(fn () => $matrix[0][3] = 0);
fails(fn () => $matrix[] = 0);
fails(fn () => $matrix[[0, 2]] = 0);
fails(fn () => $matrix[0] = [1, 2]);
fails(fn () => $matrix[0] = $matrix);
fails(fn () => $matrix[0] = [0, 0, NAN]);
fails(fn () => $matrix[0] = null);
fails(fn () => $matrix[0] = 'seven');
fails(fn () => $matrix[[0]][0] = 0);
fails(function () use ($matrix) {
    unset($matrix[0]);
});
fails(function () use ($matrix) {
    $reference = &$matrix[0][0];
});
fails(function () use ($matrix) {
    foreach ($matrix as &$row) {
        $row = 0;
    }
});
$bytes = arrayOf([1], DType::uint8);
fails(fn () => $bytes[0] = 256);
fails(fn () => $bytes[0] -= 2);
show([$matrix, $bytes]);
?>
--EXPECT--
reading
OutOfRangeException: Index 2 is outside axis 0, whose length is 2
OutOfRangeException: Index -3 is outside axis 0, whose length is 2
OutOfRangeException: Index -9223372036854775808 is outside axis 0, whose length is 2
OutOfRangeException: Index 3 is outside axis 1, whose length is 3
OutOfRangeException: Index -4 is outside axis 1, whose length is 3
InvalidArgumentException: the index must name at most the array's 2 axes, but names 3
InvalidArgumentException: the index must have no slice with a step of 0
InvalidArgumentException: the index must be ints, slices such as 1:-1 or ::2, None, and at most one ..., with commas between, but is "1:2:3:4"
InvalidArgumentException: the index must be ints, slices such as 1:-1 or ::2, None, and at most one ..., with commas between, but is "first"
InvalidArgumentException: the index must be ints, slices such as 1:-1 or ::2, None, and at most one ..., with commas between, but is ""
InvalidArgumentException: the index must name at most the array's 2 axes, but names 3
InvalidArgumentException: the index must be ints, slices such as 1:-1 or ::2, None, and at most one ..., with commas between, but is "..., ..."
InvalidArgumentException: the index must be ints, slices such as 1:-1 or ::2, None, and at most one ..., with commas between, but is "1.5"
InvalidArgumentException: the index must be ints, slices such as 1:-1 or ::2, None, and at most one ..., with commas between, but is "99999999999999999999"
InvalidArgumentException: the array must have at most 8 axes
TypeError: A DeviceArray index must be an int, a string of slices, a list or a DeviceArray, float given
TypeError: A DeviceArray index must be an int, a string of slices, a list or a DeviceArray, bool given
TypeError: A DeviceArray index must be an int, a string of slices, a list or a DeviceArray, null given
TypeError: A DeviceArray index must be an int, a string of slices, a list or a DeviceArray, stdClass given
OutOfRangeException: Index 2 is outside the axis, whose length is 2
InvalidArgumentException: the index at [1] must be a number, but is null
InvalidArgumentException: the index must be a mask with the shape of the first axes of [2, 3], but has [1]
InvalidArgumentException: the index must be a mask with the shape of the first axes of [2, 3], but has [2, 2]
InvalidArgumentException: the index must hold ints, but holds float32
OutOfRangeException: Index 3 is outside axis 0, whose length is 3
OutOfRangeException: Index 6 is outside the axis, whose length is 6
OutOfRangeException: Index -4 is outside the axis, whose length is 3
InvalidArgumentException: Rindow\OpenCL\DeviceArray::take(): Argument #2 ($axis) must be from -2 to 1, but is 2
TypeError: Rindow\OpenCL\DeviceArray::take(): Argument #1 ($indexes) must be of type Rindow\OpenCL\DeviceArray|array, int given
InvalidArgumentException: Rindow\OpenCL\DeviceArray::takeAlong(): Argument #1 ($indexes) must have the array's 2 axes, but has 1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::takeAlong(): Argument #1 ($indexes) must have a shape that broadcasts with [2, 1], but has [3, 1]
OutOfRangeException: Index 3 is outside the axis, whose length is 3
OutOfRangeException: Index 0 is outside the axis, whose length is 0
isset() says the same without throwing
[]
[true,true,false,true,true]
[6,"none","none"]
writing
OutOfRangeException: Index 2 is outside axis 0, whose length is 2
OutOfRangeException: Index 3 is outside axis 0, whose length is 3
TypeError: A DeviceArray index must be an int, a string of slices, a list or a DeviceArray, none given
OutOfRangeException: Index 2 is outside the axis, whose length is 2
InvalidArgumentException: the value must have a shape that broadcasts with [3], but has [2]
InvalidArgumentException: the value must have a shape that broadcasts to [3], but has [2, 3]
InvalidArgumentException: the value at [2] must fit int64, but is NAN
TypeError: The value for a DeviceArray must be a DeviceArray, a number or a list, null given
TypeError: The value for a DeviceArray must be a DeviceArray, a number or a list, string given
LogicException: These elements of a DeviceArray are a copy, so a write through them or a reference to them would be lost; assign with one pair of brackets
LogicException: A DeviceArray element cannot be unset: the shape is fixed
LogicException: These elements of a DeviceArray are a copy, so a write through them or a reference to them would be lost; assign with one pair of brackets
Error: A DeviceArray cannot be iterated by reference
InvalidArgumentException: the value must fit uint8, but is 256
InvalidArgumentException: the value must fit uint8, but is -1
[[[1,2,3],[4,5,6]],[1]]
