--TEST--
Errors of shape and dtype come at once, and name the argument and the rule
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

[$ints, $floats, $bools] = [arrayOf([[1, 2, 3], [4, 5, 6]]), floatsOf([1, 2]), arrayOf([true, false])];

echo "operands\n";
fails(fn () => $ints + $floats);
fails(fn () => $ints->add([1, 2]));
fails(fn () => $ints->gt($floats));
fails(fn () => $ints->add([1, null, 3]));
fails(fn () => $ints * [[1], [2, 3]]);
fails(fn () => $ints + null);
fails(fn () => $ints + 'three');
fails(fn () => new stdClass() + $ints);
fails(fn () => $ints->mul(null));
fails(fn () => $ints->mul('three'));
fails(fn () => $ints->equals(1));
fails(fn () => arrayOf([1], DType::uint8) + 256);
fails(fn () => arrayOf([1], DType::uint64)->sub([-1]));
fails(fn () => $ints->clip([1, 2]));
fails(fn () => $ints->clip(0, [1, 2]));
fails(fn () => DeviceArray::where($bools, [1, 2, 3], 0));
fails(fn () => DeviceArray::where($bools, 0, [1, 2, 3]));
fails(fn () => DeviceArray::where(true, 1, 0));

echo "dtypes\n";
fails(fn () => $bools - $bools);
fails(fn () => $bools->neg());
fails(fn () => $bools->sign());
fails(fn () => ~$floats);
fails(fn () => $floats & 1);
fails(fn () => $floats << 1);
fails(fn () => $floats->intdiv(2));
fails(fn () => $ints->astype(DType::complex32));
fails(fn () => $ints->astype(0));

echo "a PHP number that can only fail\n";
fails(fn () => $ints % 0);
fails(fn () => $ints->intdiv(0));
fails(fn () => $ints ** -1);

echo "shapes\n";
fails(fn () => $ints->reshape(4));
fails(fn () => $ints->reshape([4, -1]));
fails(fn () => $ints->reshape([-1, -1]));
fails(fn () => $ints->reshape([-2, -3]));
fails(fn () => $ints->reshape([0, -1]));
fails(fn () => $ints->reshape([]));
fails(fn () => $ints->transpose([0]));
fails(fn () => $ints->transpose([0, -2]));
fails(fn () => $ints->transpose([0, 2]));

echo "reductions\n";
$empty = DeviceArray::zeros([2, 0]);
fails(fn () => $ints->sum(2));
fails(fn () => $ints->std(-3));
fails(fn () => $ints->any(PHP_INT_MIN));
fails(fn () => $empty->min());
fails(fn () => $empty->argmax(1));
?>
--EXPECT--
operands
InvalidArgumentException: the operand must have a shape that broadcasts with [2, 3], but has [2]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::add(): Argument #1 ($other) must have a shape that broadcasts with [2, 3], but has [2]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::gt(): Argument #1 ($other) must have a shape that broadcasts with [2, 3], but has [2]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::add(): Argument #1 ($other) at [1] must be a number, but is null
InvalidArgumentException: the operand at [1] must have the length of the first row, 1, but has 2
TypeError: The operand for a DeviceArray must be a DeviceArray, a number or a list, null given
TypeError: The operand for a DeviceArray must be a DeviceArray, a number or a list, string given
TypeError: The operand for a DeviceArray must be a DeviceArray, a number or a list, stdClass given
TypeError: Rindow\OpenCL\DeviceArray::mul(): Argument #1 ($other) must be of type Rindow\OpenCL\DeviceArray|array|int|float|bool, null given
TypeError: Rindow\OpenCL\DeviceArray::mul(): Argument #1 ($other) must be of type Rindow\OpenCL\DeviceArray|array|int|float|bool, string given
TypeError: Rindow\OpenCL\DeviceArray::equals(): Argument #1 ($other) must be of type Rindow\OpenCL\DeviceArray|array, int given
InvalidArgumentException: the operand must fit uint8, but is 256
InvalidArgumentException: Rindow\OpenCL\DeviceArray::sub(): Argument #1 ($other) must fit uint64, but holds -1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::clip(): Argument #1 ($min) must have a shape that broadcasts with [2, 3], but has [2]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::clip(): Argument #2 ($max) must have a shape that broadcasts with [2, 3], but has [2]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::where(): Argument #2 ($then) must have a shape that broadcasts with [2], but has [3]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::where(): Argument #3 ($else) must have a shape that broadcasts with [2], but has [3]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::where(): Argument #1 ($mask) must be an array, unless $then or $else is one
dtypes
InvalidArgumentException: the array must not hold bools, which have no difference; use not(), xor() or astype()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::neg(): the array must not hold bools, which have no sign; use not(), xor() or astype()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::sign(): the array must not hold bools, which have no sign; use not(), xor() or astype()
InvalidArgumentException: the array must hold bools or ints for `~`, but holds float32
InvalidArgumentException: the operand must be of ints, as the array must, but float32 and int64 give float32; use astype()
InvalidArgumentException: the operand must be of ints, as the array must, but float32 and int64 give float32; use astype()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::intdiv(): Argument #1 ($other) must be of ints, as the array must, but float32 and int64 give float32; use astype()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::astype(): Argument #1 ($dtype) must have a DType of bools, ints, float16 to float64, complex64 or complex128, but has complex32
InvalidArgumentException: Rindow\OpenCL\DeviceArray::astype(): Argument #1 ($dtype) must have a DType of bools, ints, float16 to float64, complex64 or complex128, but has 0
a PHP number that can only fail
DivisionByZeroError: Division by zero
DivisionByZeroError: Division by zero
ArithmeticError: An int has no negative power; use astype() for floats first
shapes
InvalidArgumentException: Rindow\OpenCL\DeviceArray::reshape(): Argument #1 ($shape) must hold exactly the 6 elements that there are, but is [4]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::reshape(): Argument #1 ($shape) must hold exactly the 6 elements that there are, but is [4, -1]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::reshape(): Argument #1 ($shape) must have at most one length of -1, but is [-1, -1]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::reshape(): Argument #1 ($shape) must have no negative length, but has -2
InvalidArgumentException: Rindow\OpenCL\DeviceArray::reshape(): Argument #1 ($shape) must not have both a length of 0 and one of -1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::reshape(): Argument #1 ($shape) must have 1 to 8 axes, but has 0
InvalidArgumentException: Rindow\OpenCL\DeviceArray::transpose(): Argument #1 ($axes) must have each of the 2 axes once, but is [0]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::transpose(): Argument #1 ($axes) must have each of the 2 axes once, but is [0, 0]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::transpose(): Argument #1 ($axes) must be from -2 to 1, but is 2
reductions
InvalidArgumentException: Rindow\OpenCL\DeviceArray::sum(): Argument #1 ($axis) must be from -2 to 1, but is 2
InvalidArgumentException: Rindow\OpenCL\DeviceArray::std(): Argument #1 ($axis) must be from -2 to 1, but is -3
InvalidArgumentException: Rindow\OpenCL\DeviceArray::any(): Argument #1 ($axis) must be from -2 to 1, but is -9223372036854775808
InvalidArgumentException: Rindow\OpenCL\DeviceArray::min(): the array must not be empty along what is reduced, since that has no least or greatest element
InvalidArgumentException: Rindow\OpenCL\DeviceArray::argmax(): the array must not be empty along what is reduced, since that has no least or greatest element
