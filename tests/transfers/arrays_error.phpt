--TEST--
An array that does not fit is refused with the index, and changes nothing
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();

fails(fn () => Buffer::fromArray($context, [1, 1.5], DType::int32));
fails(fn () => Buffer::fromArray($context, [1, 2, 2 ** 40], DType::int32));
fails(fn () => Buffer::fromArray($context, [[1, 2], [3, -1]], DType::uint32));
fails(fn () => Buffer::fromArray($context, [[1, 2], [3]], DType::int32));
fails(fn () => Buffer::fromArray($context, [[1, 2], 3], DType::int32));
fails(fn () => Buffer::fromArray($context, [1, [2]], DType::int32));
fails(fn () => Buffer::fromArray($context, [1, 'two'], DType::float32));
fails(fn () => Buffer::fromArray($context, [1], 0));
fails(fn () => Buffer::fromArray($context, [1], DType::int32, OpenCL::CL_MEM_USE_HOST_PTR));

$buffer = Buffer::fromArray($context, [1, 2, 3], DType::uint8);
fails(fn () => $buffer->toArray($queue, 4));
fails(fn () => $buffer->toArray($queue, -1));
fails(fn () => $buffer->toArray($queue, 1, 3));
fails(fn () => $buffer->toArray($queue, 1, PHP_INT_MAX));
fails(fn () => $buffer->writeArray($queue, [9, 9], 2));
fails(fn () => $buffer->writeArray($queue, [9, 256]));
fails(fn () => $buffer->toArray(new CommandQueue(Context::create())));
show($buffer->toArray($queue));

$untyped = new Buffer($context, 4);
fails(fn () => $untyped->toArray($queue));
fails(fn () => $untyped->writeArray($queue, [1]));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\Buffer::fromArray(): Argument #2 ($values) at [1] must fit int32, but is 1.5
InvalidArgumentException: Rindow\OpenCL\Buffer::fromArray(): Argument #2 ($values) at [2] must fit int32, but is 1099511627776
InvalidArgumentException: Rindow\OpenCL\Buffer::fromArray(): Argument #2 ($values) at [1][1] must fit uint32, but is -1
InvalidArgumentException: Rindow\OpenCL\Buffer::fromArray(): Argument #2 ($values) must be rectangular, but [1] is not a list of 2
InvalidArgumentException: Rindow\OpenCL\Buffer::fromArray(): Argument #2 ($values) must be rectangular, but [1] is not a list of 2
InvalidArgumentException: Rindow\OpenCL\Buffer::fromArray(): Argument #2 ($values) must be rectangular, but [1] is a list
TypeError: Rindow\OpenCL\Buffer::fromArray(): Argument #2 ($values) at [1] must be a number, string given
InvalidArgumentException: Rindow\OpenCL\Buffer::fromArray(): Argument #3 ($dtype) must be a DType constant, but is 0
InvalidArgumentException: Rindow\OpenCL\Buffer::fromArray(): Argument #4 ($flags) must hold only the CL_MEM_* flags that apply here, but also holds 8
InvalidArgumentException: Rindow\OpenCL\Buffer::toArray(): Argument #2 ($offset) must stay within the 3 bytes of the buffer, but needs 4
InvalidArgumentException: Rindow\OpenCL\Buffer::toArray(): Argument #2 ($offset) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\Buffer::toArray(): Argument #3 ($length) must stay within the 3 bytes of the buffer, but needs 4
InvalidArgumentException: Rindow\OpenCL\Buffer::toArray(): Argument #3 ($length) must stay within the 3 bytes of the buffer, but needs 9223372036854775808
InvalidArgumentException: Rindow\OpenCL\Buffer::writeArray(): Argument #2 ($values) must stay within the 3 bytes of the buffer, but needs 4
InvalidArgumentException: Rindow\OpenCL\Buffer::writeArray(): Argument #2 ($values) at [1] must fit uint8, but is 256
InvalidArgumentException: Rindow\OpenCL\Buffer::toArray(): Argument #1 ($queue) must belong to the same context as the other objects of the call
[1,2,3]
LogicException: Rindow\OpenCL\Buffer::toArray(): the buffer needs a dtype with a storage format; give $dtype to its constructor
LogicException: Rindow\OpenCL\Buffer::writeArray(): the buffer needs a dtype with a storage format; give $dtype to its constructor
