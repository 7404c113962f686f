--TEST--
A wrong shape, axis or count is refused with its argument and the rule
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$a = arrayOf([[3, 1, 2], [5, 6, 4]]);
$gaps = floatsOf([[1, NAN], [NAN, NAN]]);
$calls = [
    fn () => DeviceArray::eye(-1),
    fn () => DeviceArray::eye(2, PHP_INT_MAX),
    fn () => DeviceArray::meshgrid(...array_fill(0, 9, [1])),
    fn () => DeviceArray::meshgrid($a, indexing: 'ij'),
    fn () => $a->squeeze(0),
    fn () => $a->expandDims(3),
    fn () => $a->expandDims(range(0, 6)),
    fn () => $a->moveAxis([0, 1], 0),
    fn () => $a->flip([1, -1]),
    fn () => $a[0]->diagonal(),
    fn () => $a->trace(0, 1, -1),
    fn () => $a->broadcastTo(3),
    fn () => $a->windows(4),
    fn () => $a->windows([1, 1, 1]),
    fn () => $a->astype(DType::int8)->view(DType::int16),
    fn () => $a->transpose()->view(DType::int32),
    fn () => $a[0]->astype(DType::int8)['1:']->view(DType::int16),
    fn () => $a->roll([1, 2, 3], [0, 1]),
    fn () => $a->repeat([1, 2], 1),
    fn () => $a->repeat([1, -2], 0),
    fn () => $a->repeat([1.5, 2], 0),
    fn () => $a->repeat(PHP_INT_MAX),
    fn () => $a->repeat([1 << 40, 1 << 40], 0),
    fn () => $a->tile([2, -1]),
    fn () => $a->pad([1, 2, 3]),
    fn () => $a->pad(-1),
    fn () => $a->pad(1, 'mean'),
    fn () => $a->pad(1, value: 0.5),
    fn () => $a->pad(1, 'edge', 7),
    fn () => $a[':0']->pad(1, 'wrap'),
    fn () => $a->pick(),
    fn () => $a->pick([0, 1], [0, 1, 2]),
    fn () => $a->pick([true], [0]),
    fn () => $a->pick([0.5]),
    fn () => $a->pick(0, 3),
    fn () => $a->put([0, 0, 0], 1),
    fn () => $a->put([[0, 1], [0, 1]], [1, 2, 3]),
    fn () => $a->addAt([[0, 1], arrayOf([0, 3])], 1),
    fn () => $a->addAt([[0, 1]], 0.5),
    fn () => $a->isClose([1, 2]),
    fn () => $a->isClose(1, atol: -1),
    fn () => $a->sum([0, 0]),
    fn () => $a->mean([0, 2]),
    fn () => $a->argmax([0, 1]),
    fn () => $gaps->argmin(1, skipNan: true)->toArray(),
    fn () => $a->diff(-1),
    fn () => $a->sort(axis: 2),
    fn () => $a->topK(3, axis: 0),
    fn () => $a->quantile(1.5, axis: 0),
    fn () => $a->median(2),
    fn () => $a->groupBy(arrayOf([1, 2, 3]), 'sum'),
    fn () => $a->groupBy([$a, $a[':, 0']], 'sum'),
    fn () => $a->groupBy([1, 2], 'sum'),
    fn () => $a->groupBy([], 'sum'),
    fn () => $a->groupBy($a, 1.5),
];
ob_start();
array_map(fails(...), $calls);
echo str_replace('Rindow\\OpenCL\\', '', ob_get_clean());
show($a);
?>
--EXPECT--
InvalidArgumentException: DeviceArray::eye(): Argument #1 ($rows) must be at least 0, but is -1
InvalidArgumentException: DeviceArray::eye(): Argument #2 ($columns) must make at most 2^40 elements, but makes the shape [2, 9223372036854775807]
InvalidArgumentException: DeviceArray::meshgrid(): the vectors must be at most 8, but are 9
ArgumentCountError: DeviceArray::meshgrid(): $vectors must be given by position
InvalidArgumentException: DeviceArray::squeeze(): Argument #1 ($axis) must name axes of length 1, but axis 0 has the length 2
InvalidArgumentException: DeviceArray::expandDims(): Argument #1 ($axis) must be from -3 to 2, but is 3
InvalidArgumentException: DeviceArray::expandDims(): Argument #1 ($axis) must leave the array with at most 8 axes, but makes 9
InvalidArgumentException: DeviceArray::moveAxis(): Argument #2 ($destination) must name as many axes as $source, 2, but names 1
InvalidArgumentException: DeviceArray::flip(): Argument #1 ($axis) must name no axis twice, but is [1, -1]
InvalidArgumentException: DeviceArray::diagonal(): the array must have at least 2 axes to have a diagonal, but has the shape [3]
InvalidArgumentException: DeviceArray::trace(): Argument #3 ($axis2) must be another axis than $axis1, but both are axis 1
InvalidArgumentException: DeviceArray::broadcastTo(): Argument #1 ($shape) must be one to which [2, 3] broadcasts, but is [3]
InvalidArgumentException: DeviceArray::windows(): Argument #1 ($lengths) must be from 0 to the length of axis 1, 3, but is 4
InvalidArgumentException: DeviceArray::windows(): Argument #1 ($lengths) must be for at most the array's 2 axes, but is [1, 1, 1]
InvalidArgumentException: DeviceArray::view(): Argument #1 ($dtype) must have a size that divides the 3 bytes of the last axis, but int16 has 2
InvalidArgumentException: DeviceArray::view(): the array must be contiguous along its last axis, for a dtype of another size; use copy()
InvalidArgumentException: DeviceArray::view(): the array must have rows that start at multiples of 2 bytes; use copy()
InvalidArgumentException: DeviceArray::roll(): Argument #1 ($shift) must be one int, or one for each of the 2 axes, but is [1, 2, 3]
InvalidArgumentException: DeviceArray::repeat(): Argument #1 ($counts) must be one int, or one for each of the 3 elements, but has the shape [2]
InvalidArgumentException: DeviceArray::repeat(): Argument #1 ($counts) must not be negative, but has -2
InvalidArgumentException: DeviceArray::repeat(): Argument #1 ($counts) must hold ints, but holds float64
InvalidArgumentException: DeviceArray::repeat(): Argument #1 ($counts) must make at most 2^40 elements, but has 9223372036854775807 for a length of 6
InvalidArgumentException: DeviceArray::repeat(): Argument #1 ($counts) must make at most 2^40 elements, but makes the shape [2199023255552]
InvalidArgumentException: DeviceArray::tile(): Argument #1 ($counts) must not be negative, but has -1
InvalidArgumentException: DeviceArray::pad(): Argument #1 ($widths) must be an int, a pair [before, after] of ints, or such a pair for each of the 2 axes
InvalidArgumentException: DeviceArray::pad(): Argument #1 ($widths) must be from 0 to 2^40, but has -1
InvalidArgumentException: DeviceArray::pad(): Argument #2 ($mode) must be 'constant', 'edge', 'reflect', 'symmetric' or 'wrap'
InvalidArgumentException: DeviceArray::pad(): Argument #3 ($value) must fit int64, but is 0.5; round it, or cut it with astype()
InvalidArgumentException: DeviceArray::pad(): Argument #3 ($value) must be left out unless $mode is 'constant'
InvalidArgumentException: DeviceArray::pad(): Argument #2 ($mode) must be 'constant' to pad axis 0, which is empty
InvalidArgumentException: DeviceArray::pick(): the indexes must have one entry for each leading axis of [2, 3], but has 0
InvalidArgumentException: DeviceArray::pick(): the indexes must have a shape that broadcasts with [2], but has [3]
InvalidArgumentException: DeviceArray::pick(): the indexes must have ints for axis 0, or a mask of shape [2], but has bools of shape [1]
InvalidArgumentException: DeviceArray::pick(): the indexes must hold ints, but holds float64
OutOfRangeException: Index 3 is outside the axis, whose length is 3
InvalidArgumentException: DeviceArray::put(): Argument #1 ($indexes) must have one entry for each leading axis of [2, 3], but has 3; give the indexes for one axis as one list
InvalidArgumentException: DeviceArray::put(): Argument #2 ($values) must have a shape that broadcasts with [2], but has [3]
OutOfRangeException: Index 3 is outside the axis, whose length is 3
InvalidArgumentException: DeviceArray::addAt(): Argument #2 ($values) must fit int64, but is 0.5; round it, or cut it with astype()
InvalidArgumentException: DeviceArray::isClose(): Argument #1 ($other) must have a shape that broadcasts with [2, 3], but has [2]
InvalidArgumentException: DeviceArray::isClose(): Argument #3 ($atol) must be at least 0, but is -1
InvalidArgumentException: DeviceArray::sum(): Argument #1 ($axis) must name no axis twice, but is [0, 0]
InvalidArgumentException: DeviceArray::mean(): Argument #1 ($axis) must be from -2 to 1, but is 2
TypeError: DeviceArray::argmax(): Argument #1 ($axis) must be of type ?int, array given
InvalidArgumentException: With skipNan, argmin() and argmax() need a number in each line, but one is all NaN
InvalidArgumentException: DeviceArray::diff(): Argument #1 ($n) must be at least 0, but is -1
InvalidArgumentException: DeviceArray::sort(): Argument #2 ($axis) must be from -2 to 1, but is 2
InvalidArgumentException: DeviceArray::topK(): Argument #1 ($k) must be from 0 to the length of the axis, 2, but is 3
InvalidArgumentException: DeviceArray::quantile(): Argument #1 ($q) must be from 0 to 1, but is 1.5
InvalidArgumentException: DeviceArray::median(): Argument #1 ($axis) must be from -2 to 1, but is 2
InvalidArgumentException: DeviceArray::groupBy(): Argument #1 ($keys) must have the array's shape, [2, 3], or that of its first axes, but has [3]
InvalidArgumentException: DeviceArray::groupBy(): Argument #1 ($keys) must all have one shape, but have [2, 3] and [2]
TypeError: DeviceArray::groupBy(): Argument #1 ($keys) must hold only values of type DeviceArray, int given
InvalidArgumentException: DeviceArray::groupBy(): Argument #1 ($keys) must not be empty
InvalidArgumentException: DeviceArray::groupBy(): Argument #2 ($reduction) must be from 0 to 1, but is 1.5
[[3,1,2],[5,6,4]]
