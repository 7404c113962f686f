--TEST--
Simulations give their memory back, and a group too large to wait is refused
--SKIPIF--
<?php
require __DIR__ . '/../support/simulation.php';
skipIfFibersCannotThrow();
skipWithoutMemoryLimit();
?>
--INI--
memory_limit=16M
--FILE--
<?php

use Rindow\OpenCL\{Atomic, DType, Grid, Group, LocalMemory};

require __DIR__ . '/../support/simulation.php';

$kernel = function (array &$y, array &$tile, int &$failing, array $unused = [M_PI]): void {
    Atomic::add($tile[0], Group::sum(1));
    $y[Grid::index() === $failing ? 9 : 0] += Group::max($tile[0]);
    Group::barrier();
};
foreach (range(0, 3) as $round) {
    $before = memory_get_usage();
    for ($failing = 0; $failing < 16; $failing++) {
        thrownBy(fn () => simulate($kernel, 8, [range(0, 3), LocalMemory::of(1, DType::int32), $failing], 4));
    }
    $growth = memory_get_usage() - $before;
}
show($growth);

show(simulate(fn (array &$y) => $y[0]++, 5000, [[0]], 5000));
fails(fn () => simulate(fn () => Group::barrier(), 5000, local: 5000));
?>
--EXPECT--
0
{"y":[5000]}
RuntimeException: The 5000 work-items of $local need 81920000 bytes to wait at a barrier, which the memory_limit does not leave
