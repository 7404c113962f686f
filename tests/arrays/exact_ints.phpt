--TEST--
No value changes on its way into an array of ints
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, HostBuffer};

require __DIR__ . '/../support/npy.php';

echo "from PHP\n";
$ints = arrayOf([10, 20, 30]);
fails(fn () => $ints[0] = 1.7);
fails(fn () => $ints[0] = '1.5');
fails(fn () => $ints['1:'] = [1, 2.000000001]);
fails(fn () => $ints[[0, 2]] = NAN);
fails(fn () => $ints[[true, false, true]] = -INF);
fails(fn () => $ints[1] += 0.5);
fails(fn () => $ints[2] /= 4);
show($ints);
$ints[':'] = [9007199254740993, 2.0, '3.0'];
show($ints);

echo "from an array\n";
$bytes = arrayOf([1, 2, 3], DType::uint8);
foreach ([0.5, NAN, INF, 256, -1] as $misfit) {
    fails(fn () => $bytes[':'] = floatsOf([7, 8, $misfit]));
}
fails(fn () => $bytes[':'] = arrayOf([7, 8, 300]));
fails(fn () => $bytes[[2, 0]] = floatsOf([7, 8.5]));
fails(fn () => $bytes[[true, false, true]] = floatsOf([7, 8.5]));
fails(fn () => $bytes[':'] *= floatsOf([0.5]));
show($bytes);
$bytes[':'] = floatsOf([255, -0.0, 4]);
show($bytes);
$bytes[':'] = floatsOf([1.7, 2.5, 257])->astype(DType::uint8);
show($bytes);

echo "uint64\n";
$bits = arrayOf([0, 0], DType::uint64);
fails(fn () => $bits[':'] = arrayOf([1, -5]));
fails(fn () => $bits[0] = '-5');
fails(fn () => $bits[':'] = ['7', '-5']);
fails(fn () => arrayOf(['7', '-5'], DType::uint64));
fails(fn () => DeviceArray::full(1, '-5', DType::uint64));
fails(fn () => arrayOf(HostBuffer::fromArray([-5], DType::int64), DType::uint64));
[$bits[0], $bits[1]] = [-5, '9223372036854775809'];
show([$bits, DeviceArray::full(1, '18446744073709551615', DType::uint64)]);
fails(fn () => $ints[':2'] = $bits);

echo "new arrays\n";
fails(fn () => arrayOf([1, 1.9], DType::int8));
fails(fn () => arrayOf(floatsOf([0.5]), DType::int64));
fails(fn () => DeviceArray::load(streamOf(savedBytes(floatsOf([1, 2.5]))), DType::int64));
fails(fn () => DeviceArray::full(2, 0.5, DType::int32));
fails(fn () => DeviceArray::arange(0, 3, 0.5, DType::int32));
fails(fn () => DeviceArray::arange(300, dtype: DType::uint8));
fails(fn () => DeviceArray::arange(2, -2, -1, DType::uint64));
fails(fn () => DeviceArray::linspace(0, 10, 4, DType::int64));
fails(fn () => DeviceArray::linspace(0, 300, 4, DType::uint8));
show([DeviceArray::arange(0.0, 3.0, 1.0, DType::int64), DeviceArray::linspace(9, -3, 4, DType::int64)]);
show([DeviceArray::linspace(7, 0.5, 1, DType::int64), DeviceArray::linspace(0.5, 1, 0, DType::int64)]);
?>
--EXPECT--
from PHP
InvalidArgumentException: the value must fit int64, but is 1.7; round it, or cut it with astype()
InvalidArgumentException: the value must fit int64, but is "1.5"
InvalidArgumentException: the value at [1] must fit int64, but is 2.000000001; round it, or cut it with astype()
InvalidArgumentException: the value must fit int64, but is NAN
InvalidArgumentException: the value must fit int64, but is -INF
InvalidArgumentException: the value must fit int64, but is 20.5; round it, or cut it with astype()
InvalidArgumentException: the value must fit int64, but is 7.5; round it, or cut it with astype()
[10,20,30]
[9007199254740993,2,3]
from an array
InvalidArgumentException: An element of the float32 array must fit uint8, but is 0.5
InvalidArgumentException: An element of the float32 array must fit uint8, but is NAN
InvalidArgumentException: An element of the float32 array must fit uint8, but is INF
InvalidArgumentException: An element of the float32 array must fit uint8, but is 256
InvalidArgumentException: An element of the float32 array must fit uint8, but is -1
InvalidArgumentException: An element of the int64 array must fit uint8, but is 300
InvalidArgumentException: An element of the float32 array must fit uint8, but is 8.5
InvalidArgumentException: An element of the float32 array must fit uint8, but is 8.5
InvalidArgumentException: An element of the float32 array must fit uint8, but is 0.5
[1,2,3]
[255,0,4]
[1,2,1]
uint64
InvalidArgumentException: An element of the int64 array must fit uint64, but is -5
InvalidArgumentException: the value must fit uint64, but is "-5"
InvalidArgumentException: the value at [1] must fit uint64, but is "-5"
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1] must fit uint64, but is "-5"
InvalidArgumentException: Rindow\OpenCL\DeviceArray::full(): Argument #2 ($value) must fit uint64, but is "-5"
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) must fit uint64, but holds -5
[[-5,-9223372036854775807],[-1]]
InvalidArgumentException: An element of the uint64 array must fit int64, but is -5
new arrays
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1] must fit int8, but is 1.9; round it, or cut it with astype()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) must fit int64, but holds 0.5; round it, or cut it with astype()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must fit int64, but holds 2.5; round it, or cut it with astype()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::full(): Argument #2 ($value) must fit int32, but is 0.5; round it, or cut it with astype()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::arange(): Argument #3 ($step) must fit int32, but is 0.5; round it, or cut it with astype()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::arange(): Argument #2 ($stop) must end the range within uint8, but it reaches 299
InvalidArgumentException: Rindow\OpenCL\DeviceArray::arange(): Argument #2 ($stop) must end the range within uint64, but it reaches -1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::linspace(): Argument #3 ($count) must give whole steps for int64, but divides 10 by 3; leave $dtype out, and use floor() and astype()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::linspace(): Argument #2 ($stop) must fit uint8, but is 300
[[0,1,2],[9,5,1,-3]]
[[7],[]]
