--TEST--
Value refuses what does not fit its dtype, and a typedef asks for a Value
--FILE--
<?php

use Rindow\OpenCL\{DType, Value};

require __DIR__ . '/../support/features.php';

[$context] = contextAndQueue();
$program = sharedProgram($context, 'arguments');

fails(fn () => new Value());
fails(fn () => Value::of(1.5, DType::int32));
fails(fn () => Value::of(-1, DType::uint32));
fails(fn () => Value::of([1, 300], DType::uint8));
fails(fn () => Value::of([], DType::int32));
fails(fn () => Value::of([1, 2, 3, 4, 5], DType::int32));
fails(fn () => Value::of(1, 99));
fails(fn () => Value::of(1, DType::float8));
fails(fn () => Value::bytes(''));
fails(fn () => $program->kernel('named_types')->setArgs(sample: 1));
fails(fn () => $program->kernel('named_types')->setArgs(sample: zeros($context, 3)));
fails(fn () => $program->kernel('affine')->setArgs(factor: Value::of(1, DType::int64)));
fails(fn () => $program->kernel('affine')->setArgs(factor: Value::bytes('123')));
?>
--EXPECT--
Error: Call to private Rindow\OpenCL\Value::__construct() from global scope
InvalidArgumentException: Rindow\OpenCL\Value::of(): Argument #1 ($value) must fit int32, but is 1.5
InvalidArgumentException: Rindow\OpenCL\Value::of(): Argument #1 ($value) must fit uint32, but is -1
InvalidArgumentException: Rindow\OpenCL\Value::of(): Argument #1 ($value) at [1] must fit uint8, but is 300
InvalidArgumentException: Rindow\OpenCL\Value::of(): Argument #1 ($value) must not be empty
InvalidArgumentException: Rindow\OpenCL\Value::of(): Argument #1 ($value) must hold 2, 3, 4, 8 or 16 numbers, but holds 5
InvalidArgumentException: Rindow\OpenCL\Value::of(): Argument #2 ($dtype) must be a DType constant, but is 99
InvalidArgumentException: Rindow\OpenCL\Value::of(): Argument #2 ($dtype) must have a storage format, which float8 does not
InvalidArgumentException: Rindow\OpenCL\Value::bytes(): Argument #1 ($raw) must not be empty
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 3 (Sample sample) of kernel "named_types" must be a Value, int given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 3 (Sample sample) of kernel "named_types" must be a Value, Buffer given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 1 (int factor) of kernel "affine" must be 4 bytes, but the int64 given is 8
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 1 (int factor) of kernel "affine" must be 4 bytes, but the Value given is 3
