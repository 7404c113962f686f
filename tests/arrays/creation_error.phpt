--TEST--
The creators refuse bad shapes, dtypes and ranges, and name the argument
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

fails(fn () => DeviceArray::zeros(-1));
fails(fn () => DeviceArray::zeros([]));
fails(fn () => DeviceArray::ones(array_fill(0, 9, 1)));
fails(fn () => DeviceArray::ones([2, 1.5]));
fails(fn () => DeviceArray::ones('wide'));
fails(fn () => DeviceArray::zeros([1 << 32, 1 << 32]));
fails(fn () => DeviceArray::zeros([0, PHP_INT_MAX, PHP_INT_MAX]));
fails(fn () => DeviceArray::zeros(1, DType::complex32));
fails(fn () => DeviceArray::full(1, 256, DType::uint8));
fails(fn () => DeviceArray::full(1, INF, DType::int64));
fails(fn () => DeviceArray::full(1, 'one'));
echo thrownBy(fn () => DeviceArray::zeros(1 << 40))::class, "\n";
fails(fn () => (new ReflectionClass(DeviceArray::class))->newInstanceWithoutConstructor());

echo "ranges\n";
fails(fn () => DeviceArray::arange(0, 5, 0));
fails(fn () => DeviceArray::arange(PHP_INT_MIN, PHP_INT_MAX));
fails(fn () => DeviceArray::arange(0, INF));
fails(fn () => DeviceArray::arange(NAN));
fails(fn () => DeviceArray::arange(3, dtype: DType::bool));
fails(fn () => DeviceArray::arange(-1, 3, dtype: DType::uint8));
fails(fn () => DeviceArray::linspace(0, 1, -1));
fails(fn () => DeviceArray::linspace(0, 1, PHP_INT_MAX));

echo "random numbers\n";
fails(fn () => DeviceArray::uniform(1, 1, DType::int32));
fails(fn () => DeviceArray::normal(1, 1, DType::bool));
fails(fn () => DeviceArray::normal(1, 'seed'));
fails(fn () => DeviceArray::randomInt(1, 4, 3));
fails(fn () => DeviceArray::randomInt(1, 0, 256, 1, DType::uint8));
fails(fn () => DeviceArray::randomInt(1, -1, 1, 1, DType::uint8));
fails(fn () => DeviceArray::randomInt(1, 0, 1, 1, DType::float32));

echo "bytes\n";
fails(fn () => DeviceArray::fromString('abcde', DType::int32));
fails(fn () => DeviceArray::fromString('abcd', DType::int8, [3, 2]));
fails(fn () => DeviceArray::fromString('abcdefgh', DType::complex32));

echo "joining\n";
$matrix = arrayOf([[1, 2], [3, 4]]);
fails(fn () => DeviceArray::concat([]));
fails(fn () => DeviceArray::concat([$matrix, 1]));
fails(fn () => DeviceArray::concat([$matrix, [[1, 2, 3]]]));
fails(fn () => DeviceArray::concat([$matrix, [1, 2]]));
fails(fn () => DeviceArray::concat([$matrix, [[1, null]]]));
fails(fn () => DeviceArray::concat([$matrix], 2));
fails(fn () => DeviceArray::stack([$matrix, [[1, 2]]]));
fails(fn () => DeviceArray::stack([$matrix], -4));
fails(fn () => DeviceArray::stack([DeviceArray::zeros(array_fill(0, 8, 1))]));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\DeviceArray::zeros(): Argument #1 ($shape) must have no negative length, but has -1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::zeros(): Argument #1 ($shape) must have 1 to 8 axes, but has 0
InvalidArgumentException: Rindow\OpenCL\DeviceArray::ones(): Argument #1 ($shape) must have 1 to 8 axes, but has 9
TypeError: Rindow\OpenCL\DeviceArray::ones(): Argument #1 ($shape) must hold only values of type int, float given
TypeError: Rindow\OpenCL\DeviceArray::ones(): Argument #1 ($shape) must be of type array|int, string given
InvalidArgumentException: Rindow\OpenCL\DeviceArray::zeros(): Argument #1 ($shape) must make at most 2^40 elements, but makes the shape [4294967296, 4294967296]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::zeros(): Argument #1 ($shape) must make at most 2^40 elements, but makes the shape [0, 9223372036854775807, 9223372036854775807]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::zeros(): Argument #2 ($dtype) must have a DType of bools, ints, float16 to float64, complex64 or complex128, but has complex32
InvalidArgumentException: Rindow\OpenCL\DeviceArray::full(): Argument #2 ($value) must fit uint8, but is 256
InvalidArgumentException: Rindow\OpenCL\DeviceArray::full(): Argument #2 ($value) must fit int64, but is INF
TypeError: Rindow\OpenCL\DeviceArray::full(): Argument #2 ($value) must be of type int|float|bool, string given
Rindow\OpenCL\OpenCLException
ReflectionException: Class Rindow\OpenCL\DeviceArray is an internal class marked as final that cannot be instantiated without invoking its constructor
ranges
InvalidArgumentException: Rindow\OpenCL\DeviceArray::arange(): Argument #3 ($step) must not be 0
InvalidArgumentException: Rindow\OpenCL\DeviceArray::arange(): Argument #2 ($stop) must be reached in at most 2^40 finite steps
InvalidArgumentException: Rindow\OpenCL\DeviceArray::arange(): Argument #2 ($stop) must be reached in at most 2^40 finite steps
InvalidArgumentException: Rindow\OpenCL\DeviceArray::arange(): Argument #2 ($stop) must be reached in at most 2^40 finite steps
InvalidArgumentException: Rindow\OpenCL\DeviceArray::arange(): Argument #4 ($dtype) must be one of numbers, not bool
InvalidArgumentException: Rindow\OpenCL\DeviceArray::arange(): Argument #1 ($start) must fit uint8, but is -1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::linspace(): Argument #3 ($count) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::linspace(): Argument #3 ($count) must make at most 2^40 elements, but makes the shape [9223372036854775807]
random numbers
InvalidArgumentException: Rindow\OpenCL\DeviceArray::uniform(): Argument #3 ($dtype) must be one of floats, but is int32
InvalidArgumentException: Rindow\OpenCL\DeviceArray::normal(): Argument #3 ($dtype) must be one of floats, but is bool
TypeError: Rindow\OpenCL\DeviceArray::normal(): Argument #2 ($seed) must be of type ?int, string given
InvalidArgumentException: Rindow\OpenCL\DeviceArray::randomInt(): Argument #2 ($min) must be at most $max, 3, but is 4
InvalidArgumentException: Rindow\OpenCL\DeviceArray::randomInt(): Argument #3 ($max) must fit uint8, but is 256
InvalidArgumentException: Rindow\OpenCL\DeviceArray::randomInt(): Argument #2 ($min) must fit uint8, but is -1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::randomInt(): Argument #5 ($dtype) must be one of ints, but is float32
bytes
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromString(): Argument #1 ($bytes) must hold whole int32 elements of 4 bytes, but holds 5 bytes
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromString(): Argument #3 ($shape) must hold exactly the 4 elements that there are, but is [3, 2]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromString(): Argument #2 ($dtype) must have a DType of bools, ints, float16 to float64, complex64 or complex128, but has complex32
joining
InvalidArgumentException: Rindow\OpenCL\DeviceArray::concat(): Argument #1 ($arrays) must not be empty
TypeError: Rindow\OpenCL\DeviceArray::concat(): Argument #1 ($arrays) must hold only values of type Rindow\OpenCL\DeviceArray|iterable|stdClass, int given
InvalidArgumentException: Rindow\OpenCL\DeviceArray::concat(): Argument #1 ($arrays) must have one shape but for axis 0, but has [2, 2] and [1, 3]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::concat(): Argument #1 ($arrays) must have one shape but for axis 0, but has [2, 2] and [2]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::concat(): Argument #1 ($arrays) at [0][1] must be a number, but is null
InvalidArgumentException: Rindow\OpenCL\DeviceArray::concat(): Argument #2 ($axis) must be from -2 to 1, but is 2
InvalidArgumentException: Rindow\OpenCL\DeviceArray::stack(): Argument #1 ($arrays) must have one shape, but has [2, 2] and [1, 2]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::stack(): Argument #2 ($axis) must be from -3 to 2, but is -4
InvalidArgumentException: Rindow\OpenCL\DeviceArray::stack(): the array must have at most 8 axes
