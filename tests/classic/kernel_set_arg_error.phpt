--TEST--
Kernel::setArg refuses bad indexes, values and dtypes
--FILE--
<?php

use Rindow\OpenCL\{Context, DType, Kernel};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$kernel = new Kernel(classicProgram($context), 'scalars');
$set = fn (...$arguments) => fails(fn () => $kernel->setArg(...$arguments));

echo "indexes\n";
$set(10, 1, DType::int32);
$set(-1, 1, DType::int32);
$set((1 << 32) + 5, 1, DType::int32);

echo "types\n";
$set(5, '1', DType::int32);
$set(5, [1], DType::int32);
$set(0, new stdClass());
$set(0, ints(1));

echo "dtypes\n";
$set(5, 1);
$set(5, 1, 99);
$set(1, 1, DType::float8);

echo "floats that no integer holds\n";
$set(5, NAN, DType::int32);
$set(7, 1e30, DType::int64);
?>
--EXPECT--
indexes
OutOfRangeException: Rindow\OpenCL\Kernel::setArg(): Argument #1 ($arg_index) must be the index of one of the 10 parameters of kernel "scalars", but is 10
OutOfRangeException: Rindow\OpenCL\Kernel::setArg(): Argument #1 ($arg_index) must be the index of one of the 10 parameters of kernel "scalars", but is -1
OutOfRangeException: Rindow\OpenCL\Kernel::setArg(): Argument #1 ($arg_index) must be the index of one of the 10 parameters of kernel "scalars", but is 4294967301
types
TypeError: Rindow\OpenCL\Kernel::setArg(): parameter 5 (int i) of kernel "scalars" must be a number, string given
TypeError: Rindow\OpenCL\Kernel::setArg(): parameter 5 (int i) of kernel "scalars" must be a number, array given
TypeError: Rindow\OpenCL\Kernel::setArg(): parameter 0 (global long* out) of kernel "scalars" must be a Buffer, an SvmBuffer or null, stdClass given
TypeError: Rindow\OpenCL\Kernel::setArg(): parameter 0 (global long* out) of kernel "scalars" must be a Buffer, an SvmBuffer or null, Rindow\OpenCL\HostBuffer given
dtypes
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): Argument #3 ($dtype) must be the real DType of the number for parameter 5 (int i) of kernel "scalars"
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): Argument #3 ($dtype) must be the real DType of the number for parameter 5 (int i) of kernel "scalars"
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): Argument #3 ($dtype) must be the real DType of the number for parameter 1 (char c) of kernel "scalars"
floats that no integer holds
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 5 (int i) of kernel "scalars" must fit int32, but is NAN
InvalidArgumentException: Rindow\OpenCL\Kernel::setArg(): parameter 7 (long l) of kernel "scalars" must fit int64, but is 1.0E+30
