--TEST--
Buffer::__construct refuses bad sizes, flags, host buffers and dtypes
--FILE--
<?php

use Rindow\OpenCL\{Buffer, Context, OpenCL};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$host = ints(1, 2, 3, 4);
$copy = OpenCL::CL_MEM_COPY_HOST_PTR;
$use = OpenCL::CL_MEM_USE_HOST_PTR;

echo "sizes\n";
fails(fn () => new Buffer($context, 0));
fails(fn () => new Buffer($context, -1));
fails(fn () => new Buffer($context, PHP_INT_MAX));
fails(fn () => new Buffer($context, 'big'));

echo "flags\n";
fails(fn () => new Buffer($context, 16, OpenCL::CL_MEM_READ_ONLY | OpenCL::CL_MEM_WRITE_ONLY));
fails(fn () => new Buffer($context, 16, $copy | $use, $host));
fails(fn () => new Buffer($context, 16, -1, $host));
fails(fn () => new Buffer($context, 16, $copy));
fails(fn () => new Buffer($context, 16, $use));
fails(fn () => new Buffer($context, 16, 0, $host));

echo "host buffers\n";
fails(fn () => new Buffer($context, 16, $copy, new stdClass()));
fails(fn () => new Buffer($context, 16, $copy, [1, 2, 3, 4]));
fails(fn () => new Buffer($context, 17, $copy, $host));
fails(fn () => new Buffer($context, 16, $use, $host, 1));
fails(fn () => new Buffer($context, 4, $copy, $host, -1));
fails(fn () => new Buffer($context, 4, $copy, $host, 1 << 62));

echo "dtypes and queries\n";
fails(fn () => new Buffer($context, 16, dtype: 18));
fails(fn () => new Buffer($context, 16, dtype: -1));
fails(fn () => (new Buffer($context, 16))->getInfo(OpenCL::CL_DEVICE_NAME));
?>
--EXPECTF--
sizes
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #2 ($size) must be at least 1, but is 0
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #2 ($size) must be at least 1, but is -1
OpenCLException: clCreateBuffer failed with CL_%s (-%d): %s
TypeError: Rindow\OpenCL\Buffer::__construct(): Argument #2 ($size) must be of type int, string given
flags
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #3 ($flags) must hold at most one access flag for kernels, and one for the host. If the 6 in $flags is meant as a DType, pass it by name: dtype: DType::uint8
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #3 ($flags) must not combine CL_MEM_USE_HOST_PTR with another *_HOST_PTR flag
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #3 ($flags) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #4 ($host_buffer) must be given with CL_MEM_COPY_HOST_PTR or CL_MEM_USE_HOST_PTR
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #4 ($host_buffer) must be given with CL_MEM_COPY_HOST_PTR or CL_MEM_USE_HOST_PTR. If the 8 in $flags is meant as a DType, pass it by name: dtype: DType::uint32
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #4 ($host_buffer) must be null without CL_MEM_COPY_HOST_PTR or CL_MEM_USE_HOST_PTR
host buffers
TypeError: Rindow\OpenCL\Buffer::__construct(): Argument #4 ($host_buffer) must be a host buffer, such as a HostBuffer, stdClass given
TypeError: Rindow\OpenCL\Buffer::__construct(): Argument #4 ($host_buffer) must be a host buffer, such as a HostBuffer, array given
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #4 ($host_buffer) must hold the 17 bytes that the call needs, but holds 16
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #4 ($host_buffer) must hold the 20 bytes that the call needs, but holds 16
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #5 ($host_offset) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #5 ($host_offset) must stay within the 16 bytes of the host buffer, but its end overflows
dtypes and queries
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #6 ($dtype) must be a DType constant, but is 18
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #6 ($dtype) must be a DType constant, but is -1
InvalidArgumentException: Rindow\OpenCL\Buffer::getInfo(): Argument #1 ($param_name) must be one of the queries that this method answers, but is 4139
