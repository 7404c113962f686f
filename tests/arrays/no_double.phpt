--TEST--
Without double precision, floats are float32, and asking for float64 is refused
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needsLackOf('double precision');
?>
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, HostBuffer};

require __DIR__ . '/../support/npy.php';

$ints = arrayOf([1, 2]);
show(array_unique(array_map(dtypeName(...), [
    arrayOf([0.1]), arrayOf([]), DeviceArray::zeros(1), DeviceArray::full(1, 0.5), DeviceArray::arange(0.5),
    DeviceArray::linspace(0, 1, 2), DeviceArray::uniform(1), DeviceArray::normal(1), $ints->sqrt(), $ints * 0.5,
    $ints + floatsOf([1]), $ints + arrayOf([1], DType::uint64), $ints->mean(keepDims: true),
    $ints->map(fn (int $x) => $x / 2), DeviceArray::concat([$ints, [0.5]]),
])));
showArray($ints / 4);
show([$ints->mean(), $ints->var(), $ints->gt(1.5), $ints->reduce(fn ($a, $b) => $a + $b, 0.0)]);
showArray(DeviceArray::linspace(0, 1, 3));
showArray(DeviceArray::load(NPY_FIXTURES . '/big_endian_f8.npy'));
showArray(arrayOf(HostBuffer::fromArray([0.5], DType::float64)));

failsOnDevice(fn () => arrayOf([1], DType::float64));
failsOnDevice(fn () => DeviceArray::zeros(1, DType::float64));
failsOnDevice(fn () => DeviceArray::uniform(1, 1, DType::float64));
failsOnDevice(fn () => DeviceArray::fromString('12345678', DType::float64));
failsOnDevice(fn () => DeviceArray::fromBuffer(bufferOf([0.5], DType::float64)));
failsOnDevice(fn () => DeviceArray::load(NPY_FIXTURES . '/float64.npy', DType::float64));
failsOnDevice(fn () => $ints->astype(DType::float64));
fails(fn () => arrayOf([0.5, 2 ** 24 + 1]));
fails(fn () => arrayOf([1e39]));
fails(fn () => DeviceArray::load(streamOf(npyOf('<f8', '(1,)', pack('e', -1e39)))));
?>
--EXPECT--
["float32"]
float32 [2] [0.25,0.5]
[1.5,0.25,[false,true],3.0]
float32 [3] [0.0,0.5,1.0]
float32 [3] [1.0,2.0,258.0]
float32 [1] [0.5]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #2 ($dtype) must not have float64, which "<device>" lacks; use DType::float32
InvalidArgumentException: Rindow\OpenCL\DeviceArray::zeros(): Argument #2 ($dtype) must not have float64, which "<device>" lacks; use DType::float32
InvalidArgumentException: Rindow\OpenCL\DeviceArray::uniform(): Argument #3 ($dtype) must not have float64, which "<device>" lacks; use DType::float32
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromString(): Argument #2 ($dtype) must not have float64, which "<device>" lacks; use DType::float32
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromBuffer(): Argument #1 ($buffer) must not have float64, which "<device>" lacks; use DType::float32
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #2 ($dtype) must not have float64, which "<device>" lacks; use DType::float32
InvalidArgumentException: Rindow\OpenCL\DeviceArray::astype(): Argument #1 ($dtype) must not have float64, which "<device>" lacks; use DType::float32
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) must not have the int 16777217 beside floats, since float32 would round it; keep ids in an array of their own, or cast it to a float
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) must fit float32, since the device has no float64, but holds 1e+39
InvalidArgumentException: Rindow\OpenCL\DeviceArray::load(): Argument #1 ($file) must fit float32, since the device has no float64, but holds -1e+39
