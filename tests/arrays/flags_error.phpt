--TEST--
A flag takes only a bool and an axis never does, even without strict_types
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/arrays.php';

$a = arrayOf([[3, 1, 2], [5, 6, 4]]);
fails(fn () => $a->sort(-1));
fails(fn () => $a->sort(null));
fails(fn () => $a->argsort(1));
fails(fn () => $a->argsort('desc'));
fails(fn () => $a->topK(2, 0));
fails(fn () => $a->sum(0, 1));
fails(fn () => $a->std(null, 1));
fails(fn () => $a->sum(true));
fails(fn () => DeviceArray::stack([$a], true));
show([$a->sort(descending: true), $a->sort(false), $a->var(ddof: 1, axis: 0)->shape()]);
?>
--EXPECT--
TypeError: Rindow\OpenCL\DeviceArray::sort(): Argument #1 ($descending) must be of type bool, int given; name an axis, as in axis: 0, and descending: true reverses the order
TypeError: Rindow\OpenCL\DeviceArray::sort(): Argument #1 ($descending) must be of type bool, null given; name an axis, as in axis: 0, and descending: true reverses the order
TypeError: Rindow\OpenCL\DeviceArray::argsort(): Argument #1 ($descending) must be of type bool, int given; name an axis, as in axis: 0, and descending: true reverses the order
TypeError: Rindow\OpenCL\DeviceArray::argsort(): Argument #1 ($descending) must be of type bool, string given; name an axis, as in axis: 0, and descending: true reverses the order
TypeError: Rindow\OpenCL\DeviceArray::topK(): Argument #2 ($largest) must be of type bool, int given; name an axis, as in axis: 0, and largest: false gives the least
TypeError: Rindow\OpenCL\DeviceArray::sum(): Argument #2 ($keepDims) must be of type bool, int given; give several axes as a list, and name the rest, as in keepDims: true or, for var() and std(), ddof: 1
TypeError: Rindow\OpenCL\DeviceArray::std(): Argument #2 ($keepDims) must be of type bool, int given; give several axes as a list, and name the rest, as in keepDims: true or, for var() and std(), ddof: 1
TypeError: Rindow\OpenCL\DeviceArray::sum(): Argument #1 ($axis) must be of type array|int, bool given
TypeError: Rindow\OpenCL\DeviceArray::stack(): Argument #2 ($axis) must be of type ?int, bool given
[[[3,2,1],[6,5,4]],[[1,2,3],[4,5,6]],[3]]
