--TEST--
A dtype in the place of the flags gets a message that says so
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType};

require __DIR__ . '/../support/common.php';

[$context] = contextAndQueue();
foreach ([DType::float32, DType::float64, DType::int64] as $dtype) {
    fails(fn () => new Buffer($context, 16, $dtype));
}
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #4 ($host_buffer) must be given with CL_MEM_COPY_HOST_PTR or CL_MEM_USE_HOST_PTR. If the 12 in $flags is meant as a DType, pass it by name: dtype: DType::float32
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #4 ($host_buffer) must be given with CL_MEM_COPY_HOST_PTR or CL_MEM_USE_HOST_PTR. If the 13 in $flags is meant as a DType, pass it by name: dtype: DType::float64
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #3 ($flags) must hold at most one access flag for kernels, and one for the host. If the 5 in $flags is meant as a DType, pass it by name: dtype: DType::int64
