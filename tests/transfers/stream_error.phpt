--TEST--
Buffer::fromStream() refuses streams that are short, empty, closed or not for reading
--FILE--
<?php

use Rindow\OpenCL\{Buffer, Context, DType};

require __DIR__ . '/../support/features.php';

$context = Context::create();
$holding = fn (string $bytes) => fopen('data:text/plain,' . $bytes, 'r');

fails(fn () => Buffer::fromStream($context, $holding('12345678'), DType::int32, 3));
fails(fn () => Buffer::fromStream($context, $holding('123456'), DType::int32));
fails(fn () => Buffer::fromStream($context, $holding('1234'), DType::int32, -1));
fails(fn () => Buffer::fromStream($context, $holding('1234'), DType::int32, PHP_INT_MAX));
fails(fn () => Buffer::fromStream($context, $holding('1234'), 0));
fails(fn () => Buffer::fromStream($context, 'data.bin', DType::int32));
fails(fn () => @Buffer::fromStream($context, fopen(scratchDirectory() . '/out', 'w'), DType::int32));
$closed = $holding('1234');
fclose($closed);
fails(fn () => Buffer::fromStream($context, $closed, DType::int32));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\Buffer::fromStream(): Argument #2 ($stream) must hold the 12 bytes that $size asks for, but ended after 8
InvalidArgumentException: Rindow\OpenCL\Buffer::fromStream(): Argument #2 ($stream) must hold whole int32 elements of 4 bytes, but holds 6 bytes
InvalidArgumentException: Rindow\OpenCL\Buffer::fromStream(): Argument #4 ($size) must be at least 0, but is -1
OpenCLException: clCreateBuffer failed with CL_INVALID_BUFFER_SIZE (-61): the size exceeds CL_DEVICE_MAX_MEM_ALLOC_SIZE
InvalidArgumentException: Rindow\OpenCL\Buffer::fromStream(): Argument #3 ($dtype) must be a DType constant, but is 0
TypeError: Rindow\OpenCL\Buffer::fromStream(): Argument #2 ($stream) must be an open stream, string given
InvalidArgumentException: Rindow\OpenCL\Buffer::fromStream(): Argument #2 ($stream) must be open for reading
TypeError: Rindow\OpenCL\Buffer::fromStream(): Argument #2 ($stream) must be an open stream, resource given
