--TEST--
Atomics work on 64-bit ints and floats, global and local
--SKIPIF--
<?php

require __DIR__ . '/../support/closures.php';

needs('double precision', '64-bit atomics');
?>
--FILE--
<?php

use Rindow\OpenCL\{Atomic, DType, Grid, Group, LocalMemory};

require __DIR__ . '/../support/closures.php';

compareWithPhp('64 bits', function (array &$ints, array &$floats, array &$shared): void {
    $i = Grid::index();
    Atomic::add($ints[0], $i << 40);
    Atomic::min($ints[1], -$i << 40);
    Atomic::max($ints[2], $i << 40);
    Atomic::and($ints[3], ~(1 << $i));
    Atomic::or($ints[4], 1 << $i);
    Atomic::xor($ints[5], $i << 35 | 1 << $i);
    Atomic::add($ints[7], Atomic::exchange($ints[6], 1 << 50));
    Atomic::add($ints[9], Atomic::compareExchange($ints[8], 0, 1 << 33));
    Atomic::add($ints[10], 1);
    Atomic::add($shared[0], 2 ** -40 + $i);
    Group::barrier();
    Atomic::max($floats[0], $shared[0]);
    Atomic::min($floats[1], -1e300 * $i);
}, 48, [
    'ints' => bufferOf([0, 0, 0, -1, 0, 0, 0, 0, 0, 0, PHP_INT_MAX]),
    'floats' => zeroed(2, DType::float64),
    'shared' => LocalMemory::of(1, DType::float64),
], 16);
?>
--EXPECT--
64 bits: as in PHP
