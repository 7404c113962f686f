--TEST--
An SvmBuffer refuses bad sizes, flags, ranges and partners
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('shared virtual memory');
?>
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, Context, DType, HostBuffer, OpenCL, SvmBuffer};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$svm = new SvmBuffer($context, 16, 0, DType::float32);
$host = new HostBuffer(2, DType::float32);
$affine = sharedProgram($context, 'arguments')->kernel('affine');

fails(fn () => new SvmBuffer($context, 0));
failsOnDevice(fn () => new SvmBuffer($context, PHP_INT_MAX));
fails(fn () => new SvmBuffer($context, 16, OpenCL::CL_MEM_USE_HOST_PTR));
fails(fn () => new SvmBuffer($context, 16, OpenCL::CL_MEM_SVM_ATOMICS));
fails(fn () => new SvmBuffer($context, 16, 0, 99));
fails(fn () => $svm->read($queue, $host));
fails(fn () => $svm->write($queue, $host, 8, 12));
fails(fn () => $svm->fill($queue, new HostBuffer(3, DType::float32)));
fails(fn () => $svm->fill($queue, $host, 8, 4));
fails(fn () => $svm->copy($queue, $svm, 8, 0, 4));
fails(fn () => $svm->copy($queue, new SvmBuffer($context, 8), 16));
fails(fn () => $svm->copy($queue, new SvmBuffer(Context::create(), 16)));
fails(fn () => $svm->toArray($queue, 3, 2));
fails(fn () => $svm->readString($queue, 17));
fails(fn () => $svm->writeArray($queue, [1, 2], 3));
fails(fn () => $svm->writeString($queue, 'abc', 14));
fails(fn () => $svm->map($queue, null, 20));
fails(fn () => $svm->migrate($queue, 4));
fails(fn () => $svm->toArray(new CommandQueue(Context::create())));
fails(fn () => $affine->setArgs($svm));
fails(fn () => $affine->setArgs(factor: $svm));
fails(fn () => $affine->setSvmBuffers([$svm, zeros($context, 1)]));
fails(fn () => $affine->setSvmBuffers([new SvmBuffer(Context::create(), 16)]));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::__construct(): Argument #2 ($size) must be at least 1, but is 0
OpenCLException: clSVMAlloc failed with CL_INVALID_BUFFER_SIZE (-61): the size exceeds CL_DEVICE_MAX_MEM_ALLOC_SIZE
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::__construct(): Argument #3 ($flags) must hold only the CL_MEM_* flags that apply here, but also holds 8
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::__construct(): Argument #3 ($flags) must hold CL_MEM_SVM_FINE_GRAIN_BUFFER with CL_MEM_SVM_ATOMICS
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::__construct(): Argument #4 ($dtype) must be a DType constant, but is 99
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::read(): Argument #2 ($host_buffer) must hold the 16 bytes that the call needs, but holds 8
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::write(): Argument #3 ($size) must stay within the 16 bytes of the buffer, but needs 20
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::fill(): Argument #2 ($pattern_buffer) must make a pattern of 1, 2, 4, 8, 16, 32, 64 or 128 bytes, but makes 12
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::fill(): Argument #4 ($offset) must be a multiple of the pattern's 8 bytes
OpenCLException: clEnqueueSVMMemcpy failed with CL_MEM_COPY_OVERLAP (-8): the source and the destination overlap
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::copy(): Argument #3 ($size) must stay within the 8 bytes of the source, but needs 16
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::copy(): Argument #2 ($src_buffer) must belong to the same context as the other objects of the call
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::toArray(): Argument #3 ($length) must stay within the 16 bytes of the buffer, but needs 20
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::readString(): Argument #2 ($offset) must stay within the 16 bytes of the buffer, but needs 17
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::writeArray(): Argument #2 ($values) must stay within the 16 bytes of the buffer, but needs 20
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::writeString(): Argument #2 ($bytes) must stay within the 16 bytes of the buffer, but needs 17
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::map(): Argument #3 ($size) must stay within the 16 bytes of the buffer, but needs 20
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::migrate(): Argument #2 ($flags) must be a mask of CL_MIGRATE_MEM_OBJECT_* constants, but is 4
InvalidArgumentException: Rindow\OpenCL\SvmBuffer::toArray(): Argument #1 ($queue) must belong to the same context as the other objects of the call
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (global int* data) of kernel "affine" must be a buffer of int32, but is one of float32
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 1 (int factor) of kernel "affine" must be a number, SvmBuffer given
TypeError: Rindow\OpenCL\Kernel::setSvmBuffers(): Argument #1 ($buffers) must hold only values of type Rindow\OpenCL\SvmBuffer, Rindow\OpenCL\Buffer given
InvalidArgumentException: Rindow\OpenCL\Kernel::setSvmBuffers(): Argument #1 ($buffers) must belong to the same context as the other objects of the call
