--TEST--
HostBuffer::pinned refuses sizes and dtypes that cannot be
--FILE--
<?php

require __DIR__ . '/../support/speed.php';

use Rindow\OpenCL\{Context, DType, HostBuffer};

$context = Context::create();
fails(fn () => HostBuffer::pinned($context, -1, DType::int32));
fails(fn () => HostBuffer::pinned($context, PHP_INT_MAX, DType::int32));
fails(fn () => HostBuffer::pinned($context, 1, 99));
show(HostBuffer::pinned($context, 1, DType::uint8)->toArray());
?>
--EXPECTF--
InvalidArgumentException: Rindow\OpenCL\HostBuffer::pinned(): Argument #2 ($size) must %s
OpenCLException: clCreateBuffer failed with %s
InvalidArgumentException: Rindow\OpenCL\HostBuffer::pinned(): Argument #3 ($dtype) must %s
[0]
