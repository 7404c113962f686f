--TEST--
A pointer parameter refuses a buffer of another element type, and what is no buffer
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer, LocalMemory, Value};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$program = sharedProgram($context, 'arguments');
$affine = $program->kernel('affine');

fails(fn () => $affine->run($queue, 1, [zeros($context, 1, DType::float32), 1, 0]));
fails(fn () => $affine->run($queue, 1, [zeros($context, 1, DType::int64), 1, 0]));
fails(fn () => $program->kernel('pointers')->setArgs(out: zeros($context, 4, DType::int32)));
fails(fn () => $affine->setArgs(data: [1, 2, 3]));
fails(fn () => $affine->setArgs(data: 0));
fails(fn () => $affine->setArgs(data: new HostBuffer(1, DType::int32)));
fails(fn () => $affine->setArgs(data: new LocalMemory(4)));
fails(fn () => $affine->setArgs(data: Value::of(1, DType::int64)));
fails(fn () => $affine->setArgs(data: Value::bytes('12345678')));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 0 (global int* data) of kernel "affine" must be a buffer of int32, but is one of float32
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 0 (global int* data) of kernel "affine" must be a buffer of int32, but is one of int64
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (global float4* out) of kernel "pointers" must be a buffer of float32, but is one of int32
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (global int* data) of kernel "affine" must be a Buffer, an SvmBuffer or null, array given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (global int* data) of kernel "affine" must be a Buffer, an SvmBuffer or null, int given
TypeError: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (global int* data) of kernel "affine" must be a Buffer, an SvmBuffer or null, Rindow\OpenCL\HostBuffer given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (global int* data) of kernel "affine" must be a Buffer, an SvmBuffer or null, local memory given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (global int* data) of kernel "affine" must be a Buffer, an SvmBuffer or null, int64 given
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 0 (global int* data) of kernel "affine" must be a Buffer, an SvmBuffer or null, Value given
