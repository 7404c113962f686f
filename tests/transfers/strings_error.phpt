--TEST--
Bytes that do not fit are refused
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$buffer = Buffer::fromString($context, 'abcd');

fails(fn () => Buffer::fromString($context, 'abcde', DType::float32));
fails(fn () => Buffer::fromString($context, 'abcd', 99));
fails(fn () => $buffer->readString($queue, 5));
fails(fn () => $buffer->readString($queue, 2, 3));
fails(fn () => $buffer->readString($queue, 0, -1));
fails(fn () => $buffer->writeString($queue, 'abcde'));
fails(fn () => $buffer->writeString($queue, 'a', PHP_INT_MAX));
show($buffer->readString($queue));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\Buffer::fromString(): Argument #2 ($bytes) must hold whole float32 elements of 4 bytes, but holds 5 bytes
InvalidArgumentException: Rindow\OpenCL\Buffer::fromString(): Argument #3 ($dtype) must be a DType constant, but is 99
InvalidArgumentException: Rindow\OpenCL\Buffer::readString(): Argument #2 ($offset) must stay within the 4 bytes of the buffer, but needs 5
InvalidArgumentException: Rindow\OpenCL\Buffer::readString(): Argument #3 ($length) must stay within the 4 bytes of the buffer, but needs 5
InvalidArgumentException: Rindow\OpenCL\Buffer::readString(): Argument #3 ($length) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\Buffer::writeString(): Argument #2 ($bytes) must stay within the 4 bytes of the buffer, but needs 5
InvalidArgumentException: Rindow\OpenCL\Buffer::writeString(): Argument #3 ($offset) must stay within the 4 bytes of the buffer, but needs 9223372036854775807
"abcd"
