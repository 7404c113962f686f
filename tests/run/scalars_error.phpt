--TEST--
A value that does not fit its parameter is refused by name
--FILE--
<?php

use Rindow\OpenCL\LocalMemory;

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$scalars = sharedProgram($context, 'arguments')->kernel('scalars');

$misfits = [
    'i' => [1.5, 2 ** 40, NAN, '1', null, [1], zeros($context, 1), new LocalMemory(4)],
    'ui' => [-1, 2 ** 32],
    'c' => [128],
    'uc' => [256],
    's' => [-32769],
    'us' => [65536],
    'l' => [2.0 ** 63],
    'ul' => [-1.0, 2.0 ** 64],
    'f' => [1e39, 'one'],
];
foreach ($misfits as $name => $values) {
    foreach ($values as $value) {
        fails(fn () => $scalars->run($queue, 1, [$name => $value]));
    }
}
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 6 (int i) of kernel "scalars" must fit int32, but is 1.5
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 6 (int i) of kernel "scalars" must fit int32, but is 1099511627776
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 6 (int i) of kernel "scalars" must fit int32, but is NAN
TypeError: Rindow\OpenCL\Kernel::run(): parameter 6 (int i) of kernel "scalars" must be a number, string given
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 6 (int i) of kernel "scalars" must be a number, null given
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 6 (int i) of kernel "scalars" must be a number, array given
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 6 (int i) of kernel "scalars" must be a number, Buffer given
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 6 (int i) of kernel "scalars" must be a number, local memory given
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 7 (uint ui) of kernel "scalars" must fit uint32, but is -1
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 7 (uint ui) of kernel "scalars" must fit uint32, but is 4294967296
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 2 (char c) of kernel "scalars" must fit int8, but is 128
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 3 (uchar uc) of kernel "scalars" must fit uint8, but is 256
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 4 (short s) of kernel "scalars" must fit int16, but is -32769
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 5 (ushort us) of kernel "scalars" must fit uint16, but is 65536
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 8 (long l) of kernel "scalars" must fit int64, but is 9.2233720368548E+18
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 9 (ulong ul) of kernel "scalars" must fit uint64, but is -1
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 9 (ulong ul) of kernel "scalars" must fit uint64, but is 1.844674407371E+19
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 10 (float f) of kernel "scalars" must fit float32, but is 1.0E+39
TypeError: Rindow\OpenCL\Kernel::run(): parameter 10 (float f) of kernel "scalars" must be a number, string given
