--TEST--
Grid and Group tell each item where it is
--SKIPIF--
<?php
require __DIR__ . '/../support/simulation.php';
skipIfFibersCannotThrow();
?>
--FILE--
<?php

use Rindow\OpenCL\{Grid, Group};

require __DIR__ . '/../support/simulation.php';

simulate(fn () => show([Grid::index(), Grid::index(Grid::Y), Grid::size(), Grid::size(Grid::Z)]), [2, 2]);

echo "with groups and an offset\n";
simulate(function (): void {
    $all = fn (string $method) => implode('', array_map([...explode('::', "Rindow\\OpenCL\\$method")], [0, 1, 2]));
    $methods = ['Grid::index', 'Grid::size', 'Grid::groupIndex', 'Grid::groupCount', 'Group::index', 'Group::size'];
    echo implode(' ', array_map($all, $methods)), "\n";
}, [4, 1, 2], local: [2, 1, 2], offset: [5, 0, 1]);

echo "an empty range\n";
show(simulate(fn (array &$y) => print('ran'), [3, 0], [[1]]));

echo "errors\n";
fails(fn () => Grid::index());
fails(fn () => Group::barrier());
fails(fn () => simulate(fn () => Grid::index(3), 1));
fails(fn () => simulate(fn () => Group::size(dimension: -1), 1, local: 1));
fails(fn () => simulate(fn () => Grid::groupCount(), 1));
fails(fn () => simulate(fn () => Group::sum(1), 1));
fails(fn () => simulate(fn () => null, 5, local: 2));
fails(fn () => simulate(fn () => null, [4, 4], local: 2));
fails(fn () => simulate(fn () => null, 2, offset: PHP_INT_MAX));
fails(fn () => simulate(fn () => null, [1 << 16, 1 << 16]));
fails(fn () => Grid::size());
?>
--EXPECT--
[0,0,2,1]
[1,0,2,1]
[0,1,2,1]
[1,1,2,1]
with groups and an offset
501 412 000 211 000 212
601 412 000 211 100 212
502 412 000 211 001 212
602 412 000 211 101 212
701 412 100 211 000 212
801 412 100 211 100 212
702 412 100 211 001 212
802 412 100 211 101 212
an empty range
{"y":[1]}
errors
LogicException: Rindow\OpenCL\Grid::index(): works only inside a ClosureKernel's run() or simulate()
LogicException: Rindow\OpenCL\Group::barrier(): works only inside a ClosureKernel's run() or simulate()
InvalidArgumentException: Rindow\OpenCL\Grid::index(): Argument #1 ($dimension) must be Grid::X, Grid::Y or Grid::Z, but is 3
InvalidArgumentException: Rindow\OpenCL\Group::size(): Argument #1 ($dimension) must be Grid::X, Grid::Y or Grid::Z, but is -1
InvalidArgumentException: Rindow\OpenCL\Grid::groupCount(): needs groups, so simulate() must be given $local
InvalidArgumentException: Rindow\OpenCL\Group::sum(): needs groups, so simulate() must be given $local
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::simulate(): Argument #3 ($local) must divide the range, but 2 does not divide 5 in dimension 0
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::simulate(): Argument #3 ($local) must have as many entries as the range, 2, but has 1
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::simulate(): Argument #4 ($offset) must keep the range of dimension 0 within PHP_INT_MAX
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::simulate(): Argument #1 ($global) must hold at most 4294967295 work-items in all
LogicException: Rindow\OpenCL\Grid::size(): works only inside a ClosureKernel's run() or simulate()
