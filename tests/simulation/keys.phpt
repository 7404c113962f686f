--TEST--
A key that does not exist is an OutOfRangeException, with its line and work-item
--SKIPIF--
<?php
require __DIR__ . '/../support/simulation.php';
skipIfFibersCannotThrow();
?>
--FILE--
<?php

use Rindow\OpenCL\{Atomic, DType, Grid, Group, LocalMemory};

require __DIR__ . '/../support/simulation.php';

echo "reading\n";
simulationFails(fn (array $x) => $x[Grid::index()], 4, [[1, 2, 3]]);
simulationFails(fn (array $m) => $m[Grid::index(Grid::Y)][Grid::index()], [2, 2], [[[1, 2], [3]]]);
simulationFails(fn (array &$y) => $y[Grid::index() - 1] += 1, 1, [[1]]);
simulationFails(fn (string $s) => ord($s[Grid::index()]), 3, ['ab']);
show(simulate(fn (array &$y) => $y[0] = $y[7] ?? isset($y[8]), 1, [[1]]));

echo "writing\n";
simulationFails(function (array &$y): void {
    $i = Grid::index() + count($y) - $y[0];
    $y[$i] = 2;
}, 4, [[2, 2]]);
simulationFails(function (array &$eitherLine): void {
    $eitherLine[0] = 1;
    $eitherLine['k'] = 1;
}, 1, [[0]]);
simulationFails(function (array &$bins): void {
    $bins[0] = 1;
    Atomic::add($bins[Grid::index()], 1);
}, 4, [[0, 0]]);
simulationFails(fn (array &$m) => $m[1][Grid::index()] = 1, 4, [[[0, 0], [0, 0]]]);
simulationFails(function (array &$tile): void {
    $tile[Group::index()] = 1;
    Group::barrier();
}, 4, [LocalMemory::of(2, DType::int32)], 4);
simulationFails(fn (array &$y) => $y = [1 => 0], 1, [[0]]);

echo "with many rows, they are not counted after every item\n";
$rows = array_fill(0, 20000, [0]);
$e = thrownBy(fn () => simulate(fn (array &$m) => $m[Grid::index()][(int) (Grid::index() === 19000)] = 1, 20000, [
    $rows,
]));
echo preg_replace('/item \d+/', 'item N', $e->getMessage()), "\n";
?>
--EXPECT--
reading
OutOfRangeException: Undefined array key 3 in $x of length 3, read by work-item 3
  at simulationFails(fn (array $x) => $x[Grid::index()], 4, [[1, 2, 3]]);
OutOfRangeException: Undefined array key 1, read by work-item (1, 1)
  at simulationFails(fn (array $m) => $m[Grid::index(Grid::Y)][Grid::index()], [2, 2], [[[1, 2], [3]]]);
OutOfRangeException: Undefined array key -1 in $y of length 1, read by work-item 0
  at simulationFails(fn (array &$y) => $y[Grid::index() - 1] += 1, 1, [[1]]);
OutOfRangeException: Uninitialized string offset 2 in $s of length 2, read by work-item 2
  at simulationFails(fn (string $s) => ord($s[Grid::index()]), 3, ['ab']);
{"y":[false]}
writing
OutOfRangeException: $y[2] does not exist, but work-item 2 wrote to it
  at $y[$i] = 2;
OutOfRangeException: $eitherLine["k"] does not exist, but work-item 0 wrote to it
  at simulationFails(function (array &$eitherLine): void {
OutOfRangeException: $bins[2] does not exist, but work-item 2 wrote to it
  at Atomic::add($bins[Grid::index()], 1);
OutOfRangeException: $m[1][2] does not exist, but work-item 2 wrote to it
  at simulationFails(fn (array &$m) => $m[1][Grid::index()] = 1, 4, [[[0, 0], [0, 0]]]);
OutOfRangeException: $tile[2] does not exist, but work-item 2 wrote to it
  at $tile[Group::index()] = 1;
OutOfRangeException: $y[1] does not exist, but work-item 0 or an earlier one wrote to it
  at simulationFails(fn (array &$y) => $y = [1 => 0], 1, [[0]]);
with many rows, they are not counted after every item
$m[19000][1] does not exist, but work-item N or an earlier one wrote to it
