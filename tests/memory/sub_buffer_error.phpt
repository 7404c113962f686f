--TEST--
A sub-buffer is aligned, lies inside its parent, and allows no more than it
--FILE--
<?php

use Rindow\OpenCL\{Buffer, Context, OpenCL};

require __DIR__ . '/../support/features.php';

$context = Context::create();
$parent = new Buffer($context, 8192, OpenCL::CL_MEM_READ_ONLY);

fails(fn () => $parent->subBuffer(4));
fails(fn () => $parent->subBuffer(-4096));
fails(fn () => $parent->subBuffer(8192));
fails(fn () => $parent->subBuffer(4096, 4097));
fails(fn () => $parent->subBuffer(4096, PHP_INT_MAX));
fails(fn () => $parent->subBuffer(0, 4, OpenCL::CL_MEM_WRITE_ONLY));
fails(fn () => $parent->subBuffer(0, 4, OpenCL::CL_MEM_COPY_HOST_PTR));
fails(fn () => $parent->subBuffer(0)->subBuffer(0));
?>
--EXPECTF--
InvalidArgumentException: Rindow\OpenCL\Buffer::subBuffer(): Argument #1 ($offset) must be a multiple of %d bytes on "%s"
InvalidArgumentException: Rindow\OpenCL\Buffer::subBuffer(): Argument #1 ($offset) must be at least 0, but is -4096
InvalidArgumentException: Rindow\OpenCL\Buffer::subBuffer(): Argument #1 ($offset) must stay within the 8192 bytes of the buffer, but needs 8193
InvalidArgumentException: Rindow\OpenCL\Buffer::subBuffer(): Argument #2 ($size) must stay within the 8192 bytes of the buffer, but needs 8193
InvalidArgumentException: Rindow\OpenCL\Buffer::subBuffer(): Argument #2 ($size) must stay within the 8192 bytes of the buffer, but needs 9223372036854779903
InvalidArgumentException: Rindow\OpenCL\Buffer::subBuffer(): Argument #3 ($flags) must not let kernels write what the parent's flags do not
InvalidArgumentException: Rindow\OpenCL\Buffer::subBuffer(): Argument #3 ($flags) must hold only the CL_MEM_* flags that apply here, but also holds 32
OpenCLException: clCreateSubBuffer failed with CL_INVALID_MEM_OBJECT (-38): a sub-buffer cannot be split again; split its parent
