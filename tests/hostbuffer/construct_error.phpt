--TEST--
HostBuffer refuses bad sizes and dtypes
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

require __DIR__ . '/../support/common.php';

fails(fn () => new HostBuffer(0, DType::int8));
fails(fn () => new HostBuffer(-1, DType::int8));
fails(fn () => new HostBuffer(PHP_INT_MAX, DType::int8));
fails(fn () => new HostBuffer((1 << 61) + 1, DType::int64));
foreach ([0, 18, (1 << 32) + DType::int8, DType::float8, DType::complex16] as $dtype) {
    fails(fn () => new HostBuffer(1, $dtype));
}
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\HostBuffer::__construct(): Argument #1 ($size) must be at least 1, but is 0
InvalidArgumentException: Rindow\OpenCL\HostBuffer::__construct(): Argument #1 ($size) must be at least 1, but is -1
RuntimeException: The system has too little memory for this call
RuntimeException: The system has too little memory for this call
InvalidArgumentException: Rindow\OpenCL\HostBuffer::__construct(): Argument #2 ($dtype) must be a DType constant, but is 0
InvalidArgumentException: Rindow\OpenCL\HostBuffer::__construct(): Argument #2 ($dtype) must be a DType constant, but is 18
InvalidArgumentException: Rindow\OpenCL\HostBuffer::__construct(): Argument #2 ($dtype) must be a DType constant, but is 4294967298
InvalidArgumentException: Rindow\OpenCL\HostBuffer::__construct(): Argument #2 ($dtype) must have a storage format, which float8 does not
InvalidArgumentException: Rindow\OpenCL\HostBuffer::__construct(): Argument #2 ($dtype) must have a storage format, which complex16 does not
