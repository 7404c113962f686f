--TEST--
A list that does not fit its vector is refused with the name and index
--FILE--
<?php

use Rindow\OpenCL\{DType, Value};

require __DIR__ . '/../support/features.php';

[$context] = contextAndQueue();
$vectors = sharedProgram($context, 'arguments')->kernel('vectors');

fails(fn () => $vectors->setArgs(b: [1, 2]));
fails(fn () => $vectors->setArgs(b: [1, 2, 3, 4]));
fails(fn () => $vectors->setArgs(b: []));
fails(fn () => $vectors->setArgs(b: 1.0));
fails(fn () => $vectors->setArgs(b: [1, [2], 3]));
fails(fn () => $vectors->setArgs(b: ['w' => 3, 'y' => 2, 'x' => 1]));
fails(fn () => $vectors->setArgs(a: [1, 200]));
fails(fn () => $vectors->setArgs(c: [1, 2, 2.5, 4]));
fails(fn () => $vectors->setArgs(c: Value::of([1, 2, 3, 4], DType::float32)));
fails(fn () => $vectors->setArgs(c: Value::of([1, 2], DType::int32)));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 2 (float3 b) of kernel "vectors" must be a list of 3 numbers, but has 2
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 2 (float3 b) of kernel "vectors" must be a list of 3 numbers, but has 4
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 2 (float3 b) of kernel "vectors" must be a list of 3 numbers, but has 0
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 2 (float3 b) of kernel "vectors" must be a list of numbers, float given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 2 (float3 b) of kernel "vectors" at [1] must be a number, array given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 2 (float3 b) of kernel "vectors" must be a list of 3 numbers, but has keys that do not name each component once, as x, y, z, w or by index
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 1 (char2 a) of kernel "vectors" at [1] must fit int8, but is 200
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 3 (int4 c) of kernel "vectors" at [2] must fit int32, but is 2.5
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 3 (int4 c) of kernel "vectors" must be int32, float32 given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 3 (int4 c) of kernel "vectors" must be 16 bytes, but the int32 given is 8
