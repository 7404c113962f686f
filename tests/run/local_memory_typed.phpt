--TEST--
LocalMemory::of() sizes local memory by its shape, and its dtype is checked
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, LocalMemory, Program};

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$kernel = Program::fromSource($context, 'kernel void reverse(global int* data, local int* tile) {
    size_t i = get_local_id(0);
    tile[i] = data[i];
    barrier(CLK_LOCAL_MEM_FENCE);
    data[i] = tile[get_local_size(0) - 1 - i];
}')->kernel('reverse');
$data = Buffer::fromArray($context, range(1, 6), DType::int32);
foreach ([6, [2, 3]] as $shape) {
    $kernel->run($queue, 6, [$data, $tile = LocalMemory::of($shape, DType::int32)], 6);
    show([$tile->bytes(), $data->toArray($queue)]);
}
fails(fn () => $kernel->setArgs(tile: LocalMemory::of(6, DType::float32)));
foreach ([0, [], [2, 0], [2, 'x'], [PHP_INT_MAX, 2]] as $shape) {
    fails(fn () => LocalMemory::of($shape, DType::int32));
}
fails(fn () => LocalMemory::of(4, 999));
?>
--EXPECT--
[24,[6,5,4,3,2,1]]
[24,[1,2,3,4,5,6]]
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 1 (local int* tile) of kernel "reverse" must be local memory of int32, but is of float32
InvalidArgumentException: Rindow\OpenCL\LocalMemory::of(): Argument #1 ($shape) must be at least 1 in dimension 0, but is 0
InvalidArgumentException: Rindow\OpenCL\LocalMemory::of(): Argument #1 ($shape) must not be empty
InvalidArgumentException: Rindow\OpenCL\LocalMemory::of(): Argument #1 ($shape) must be at least 1 in dimension 1, but is 0
TypeError: Rindow\OpenCL\LocalMemory::of(): Argument #1 ($shape) must hold only values of type int, string given
InvalidArgumentException: Rindow\OpenCL\LocalMemory::of(): Argument #1 ($shape) must take at most 9223372036854775807 bytes
InvalidArgumentException: Rindow\OpenCL\LocalMemory::of(): Argument #2 ($dtype) must be a DType constant, but is 999
