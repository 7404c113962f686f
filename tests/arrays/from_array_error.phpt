--TEST--
fromArray() refuses what is no number or no rectangle, and says where it stands
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, HostBuffer};

require __DIR__ . '/../support/arrays.php';

fails(fn () => arrayOf([1, null]));
fails(fn () => arrayOf([[1, 2], [3, '']]));
fails(fn () => arrayOf([['id' => 1, 'price' => '2'], ['id' => 2, 'price' => '12 EUR']]));
fails(fn () => arrayOf(['first' => [1], 'second' => [null]]));
fails(fn () => arrayOf([str_repeat('x', 1000)]));
fails(fn () => arrayOf([1, new DateTime()]));
fails(fn () => arrayOf([STDIN]));
fails(fn () => arrayOf((fn () => yield from [[1], [2], [null]])()));

echo "shapes\n";
fails(fn () => arrayOf([[1, 2], [3]]));
fails(fn () => arrayOf([[1, 2], [3, 4, 5]]));
fails(fn () => arrayOf([[[1], [2]], [[3], []]]));
fails(fn () => arrayOf([[], [1]]));
fails(fn () => arrayOf([[1], 2]));
fails(fn () => arrayOf([1, [2]]));
fails(fn () => arrayOf([[1], new InfiniteIterator(new ArrayIterator([1]))]));
fails(fn () => arrayOf([[[[[[[[[1]]]]]]]]]));
$cycle = [];
$cycle[0] = &$cycle;
fails(fn () => arrayOf($cycle));

echo "keys\n";
fails(fn () => arrayOf([['a' => 1, 'b' => 2], ['a' => 3, 'c' => 4]]));
fails(fn () => arrayOf([['a' => 1], ['a' => 3, 'b' => 4]]));
fails(fn () => arrayOf([['a' => 1, 'b' => 2], [3, 4]]));
fails(fn () => arrayOf([[1, 2], ['a' => 3, 'b' => 4]]));

echo "values that the dtype cannot hold\n";
fails(fn () => arrayOf([[1, 128]], DType::int8));
fails(fn () => arrayOf([-1], DType::uint32));
fails(fn () => arrayOf([0, NAN], DType::int32));
fails(fn () => arrayOf([1e19], DType::int64));
fails(fn () => arrayOf(['1.5'], DType::int32));
fails(fn () => arrayOf(['18446744073709551616'], DType::uint64));
fails(fn () => arrayOf(ints(1, 300), DType::uint8));

echo "other arguments\n";
fails(fn () => arrayOf([1], DType::complex32));
fails(fn () => arrayOf([1], 99));
fails(fn () => arrayOf(new HostBuffer(1, DType::complex32)));
show(thrownBy(fn () => DeviceArray::fromArray(1)) instanceof TypeError);

echo "a generator's own exception passes through\n";
fails(fn () => arrayOf((function () {
    yield 1;
    throw new DomainException('no more rows');
})()));

echo "shared rows that stand for more than a device holds\n";
$vast = array_fill(0, 10000, array_fill(0, 10000, array_fill(0, 10000, 1)));
echo thrownBy(fn () => arrayOf($vast))::class, "\n";
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1] must be a number, but is null
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1][1] must be a number, but is ""
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1]["price"] must be a number, but is "12 EUR"
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at ["second"][0] must be a number, but is null
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [0] must be a number, but is "xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx"
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1] must be a number, but is DateTime
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [0] must be a number, but is resource
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [2][0] must be a number, but is null
shapes
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1] must have the length of the first row, 2, but has 1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1] must have the length of the first row, 2, but has 3
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1][1] must have the length of the first row, 1, but has 0
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1] must have the length of the first row, 0, but has 1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1] must be a row, as in the first row, but is int
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1] must be a number, as in the first row, but is array
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1] must have the length of the first row, 1, but is longer
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [0][0][0][0][0][0][0][0] must be a number, since an array has at most 8 axes
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [0][0][0][0][0][0][0][0] must be a number, since an array has at most 8 axes
keys
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1] must have the same keys as the first row
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1] must have the same keys as the first row
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1] must have the same keys as the first row
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1] must have the same keys as the first row
values that the dtype cannot hold
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [0][1] must fit int8, but is 128
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [0] must fit uint32, but is -1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1] must fit int32, but is NAN
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [0] must fit int64, but is 1e+19
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [0] must fit int32, but is "1.5"
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [0] must fit uint64, but is "18446744073709551616"
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) must fit uint8, but holds 300
other arguments
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #2 ($dtype) must have a DType of bools, ints, float16 to float64, complex64 or complex128, but has complex32
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #2 ($dtype) must have a DType of bools, ints, float16 to float64, complex64 or complex128, but has 99
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) must have a DType of bools, ints, float16 to float64, complex64 or complex128, but has complex32
true
a generator's own exception passes through
DomainException: no more rows
shared rows that stand for more than a device holds
Rindow\OpenCL\OpenCLException
