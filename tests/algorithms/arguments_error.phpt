--TEST--
The algorithms refuse bad arguments, and name the argument and the rule
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/arrays.php';

[$ints, $floats, $table] = [arrayOf([3, 1, 2]), floatsOf([0.5, 1.5, 2.5]), arrayOf([[1, 2, 3], [4, 5, 6]])];
$foreign = arrayOf([1, 2, 3], null, otherQueue());

echo "scans\n";
fails(fn () => $table->cumsum(2));
fails(fn () => $ints->scan(fn (int $a, int $b, int $c) => $a, 0));
fails(fn () => $ints->filter($ints));
fails(fn () => $ints->filter(arrayOf([true, false])));
fails(fn () => $ints->filter($table->gt(0)));
fails(fn () => $ints->filter($foreign->gt(0)));

echo "order\n";
fails(fn () => $ints->topK(-1));
fails(fn () => $table->topK(4));
fails(fn () => $ints->searchSorted(['one']));
fails(fn () => $ints->searchSorted($foreign));
fails(fn () => $floats->quantile(1.5));
fails(fn () => $floats->quantile(NAN));
fails(fn () => $floats->quantile([0.5, -0.1]));
fails(fn () => $floats->quantile([0.5, null]));

echo "bins\n";
fails(fn () => $floats->histogram(0));
fails(fn () => $floats->histogram(PHP_INT_MAX));
fails(fn () => $floats->histogram(2, [1]));
fails(fn () => $floats->histogram(2, [1, 'two']));
fails(fn () => $floats->histogram(2, [2, 1]));
fails(fn () => $floats->histogram(2, [0, INF]));
fails(fn () => floatsOf([1, NAN])->histogram(2));
fails(fn () => $floats->bincount());
fails(fn () => arrayOf([1, -1])->bincount());
fails(fn () => arrayOf([1, PHP_INT_MAX])->bincount());
fails(fn () => $ints->bincount($table));
fails(fn () => $ints->bincount($foreign));
fails(fn () => $ints->bincount(length: -1));
fails(fn () => $ints->bincount(length: PHP_INT_MAX));

echo "groups\n";
fails(fn () => $floats->groupBy($table, 'sum'));
fails(fn () => $floats->groupBy($foreign, 'sum'));
fails(fn () => $floats->groupBy($ints, 'mode'));

echo "products\n";
fails(fn () => $table->matmul($table));
fails(fn () => $ints->matmul([1, 2]));
fails(fn () => $ints->matmul($foreign));
fails(fn () => DeviceArray::zeros([2, 3, 3])->matmul(DeviceArray::zeros([4, 3, 3])));
fails(fn () => DeviceArray::uniform([2 ** 30, 1])->matmul(DeviceArray::uniform([1, 2 ** 30])));
?>
--EXPECT--
scans
InvalidArgumentException: Rindow\OpenCL\DeviceArray::cumsum(): Argument #1 ($axis) must be from -2 to 1, but is 2
InvalidArgumentException: Rindow\OpenCL\DeviceArray::scan(): Argument #1 ($callback) must take 2 numbers, but takes 3
InvalidArgumentException: Rindow\OpenCL\DeviceArray::filter(): Argument #1 ($keep) must hold bools, but holds int64; compare it, as with ne(0)
InvalidArgumentException: Rindow\OpenCL\DeviceArray::filter(): Argument #1 ($keep) must have a shape that broadcasts with [3], but has [2]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::filter(): Argument #1 ($keep) must have a shape that broadcasts to [3], but has [2, 3]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::filter(): Argument #1 ($keep) must be of the same queue as the other arrays; to($queue) copies it
order
InvalidArgumentException: Rindow\OpenCL\DeviceArray::topK(): Argument #1 ($k) must be from 0 to the length of the axis, 3, but is -1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::topK(): Argument #1 ($k) must be from 0 to the length of the axis, 3, but is 4
InvalidArgumentException: Rindow\OpenCL\DeviceArray::searchSorted(): Argument #1 ($values) at [0] must be a number, but is "one"
InvalidArgumentException: Rindow\OpenCL\DeviceArray::searchSorted(): Argument #1 ($values) must be of the same queue as the other arrays; to($queue) copies it
InvalidArgumentException: Rindow\OpenCL\DeviceArray::quantile(): Argument #1 ($q) must be from 0 to 1, but is 1.5
InvalidArgumentException: Rindow\OpenCL\DeviceArray::quantile(): Argument #1 ($q) must be from 0 to 1, but is NAN
InvalidArgumentException: Rindow\OpenCL\DeviceArray::quantile(): Argument #1 ($q) must be from 0 to 1, but holds -0.1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::quantile(): Argument #1 ($q) at [1] must be a number, but is null
bins
InvalidArgumentException: Rindow\OpenCL\DeviceArray::histogram(): Argument #1 ($bins) must be from 1 to 1048576, but is 0
InvalidArgumentException: Rindow\OpenCL\DeviceArray::histogram(): Argument #1 ($bins) must be from 1 to 1048576, but is 9223372036854775807
InvalidArgumentException: Rindow\OpenCL\DeviceArray::histogram(): Argument #2 ($range) must be two numbers, but has the shape [1]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::histogram(): Argument #2 ($range) at [1] must be a number, but is "two"
InvalidArgumentException: Rindow\OpenCL\DeviceArray::histogram(): Argument #2 ($range) must be finite and ascending, but is [2, 1]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::histogram(): Argument #2 ($range) must be finite and ascending, but is [0, INF]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::histogram(): Argument #2 ($range) must be given, since the elements span [NAN, NAN]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::bincount(): the array must hold ints, but holds float32; use histogram() or astype()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::bincount(): the array must hold ints from 0 up to 2^40, but holds -1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::bincount(): the array must hold ints from 0 up to 2^40, but holds 9223372036854775807
InvalidArgumentException: Rindow\OpenCL\DeviceArray::bincount(): Argument #1 ($weights) must have the array's shape, [3], but has [2, 3]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::bincount(): Argument #1 ($weights) must be of the same queue as the other arrays; to($queue) copies it
InvalidArgumentException: Rindow\OpenCL\DeviceArray::bincount(): Argument #2 ($length) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::bincount(): Argument #2 ($length) must make at most 2^40 elements, but makes the shape [9223372036854775807]
groups
InvalidArgumentException: Rindow\OpenCL\DeviceArray::groupBy(): Argument #1 ($keys) must have the array's shape, [3], or that of its first axes, but has [2, 3]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::groupBy(): Argument #1 ($keys) must be of the same queue as the other arrays; to($queue) copies it
InvalidArgumentException: Rindow\OpenCL\DeviceArray::groupBy(): Argument #2 ($reduction) must be 'sum', 'mean', 'min', 'max', 'count', 'var', 'std', 'median' or a float from 0 to 1
products
InvalidArgumentException: Rindow\OpenCL\DeviceArray::matmul(): Argument #1 ($other) must have 3 rows, to follow the shape [2, 3], but has the shape [2, 3]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::matmul(): Argument #1 ($other) must have 3 elements, to follow the shape [3], but has the shape [2]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::matmul(): Argument #1 ($other) must be of the same queue as the other arrays; to($queue) copies it
InvalidArgumentException: Rindow\OpenCL\DeviceArray::matmul(): Argument #1 ($other) must have batch axes that broadcast with [2], but has [4]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::matmul(): Argument #1 ($other) must make at most 2^40 elements, but makes the shape [1073741824, 1073741824]
