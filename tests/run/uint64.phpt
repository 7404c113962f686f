--TEST--
A ulong takes the negative int that a HostBuffer returns for it
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer, Program};

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$kernel = Program::fromSource($context, '
    kernel void k(global ulong* out, ulong a, ulong2 b, uint c) { out[0] = a >> 60; out[1] = b.y >> 63; }
')->kernel('k');
$largest = HostBuffer::fromString(str_repeat("\xFF", 8), DType::uint64)[0];
$out = zeros($context, 2, DType::uint64);
$kernel->run($queue, 1, [$out, $largest, [0, PHP_INT_MIN], 0]);
show([$largest, $out->toArray($queue)]);
fails(fn () => $kernel->setArgs(c: -1));
fails(fn () => $kernel->setArgs(a: -1.0));
?>
--EXPECT--
[-1,[15,1]]
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 3 (uint c) of kernel "k" must fit uint32, but is -1
InvalidArgumentException: Rindow\OpenCL\Kernel::setArgs(): parameter 1 (ulong a) of kernel "k" must fit uint64, but is -1
