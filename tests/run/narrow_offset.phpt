--TEST--
Where the driver cuts a global offset to 32 bits, a larger one is refused
--INI--
rindow_opencl.workarounds=NarrowOffsets
--FILE--
<?php

use Rindow\OpenCL\{DType, Program};

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$kernel = Program::fromSource($context, 'kernel void k(global uint* out) {
    out[get_global_id(0) - get_global_offset(0)] = get_global_id(0);
}')->kernel('k');
$kernel->run($queue, 2, [$out = zeros($context, 2, DType::uint32)], offset: 2 ** 31 - 2);
show($out->toArray($queue));
failsOnDevice(fn () => $kernel->run($queue, 2, offset: 2 ** 31 - 1));
failsOnDevice(fn () => $kernel->enqueueNDRange($queue, [1, 1], null, [0, 2 ** 31]));
?>
--EXPECT--
[2147483646,2147483647]
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): Argument #5 ($offset) must be at most 2147483646 in dimension 0 on "<device>", which cuts it to 32 bits; pass a larger one as an argument
InvalidArgumentException: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #4 ($global_work_offset) must be at most 2147483647 in dimension 1 on "<device>", which cuts it to 32 bits; pass a larger one as an argument
