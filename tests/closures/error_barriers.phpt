--TEST--
An item that fails before or between barriers hangs no other, and loops on no made-up value
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, DType, Grid, Group, LocalMemory};

require __DIR__ . '/../support/closures.php';

$kernel = new ClosureKernel(function (int $stage, array $steps, array &$tile, array &$out): void {
    $i = Group::index();
    $fails = Grid::index() === 5;
    if ($fails && $stage === 0) {
        throw new UnexpectedValueException('before the first barrier');
    }
    $tile[$fails && $stage === 1 ? 100 : $i] = 1;
    Group::barrier();
    for ($k = 0; $k !== 8; $k += $steps[$fails && $stage === 2 ? 100 : 0]) {
        $out[Grid::index()] += $tile[$k];
    }
    for ($round = 0; $round < 3; $round++) {
        $out[Grid::index()] += Group::sum(intdiv(1, $fails && $stage === 3 ? $round - 1 : 1));
    }
    $out[Grid::index()] += Group::sum($stage === 4 ? PHP_INT_MAX : 0);
});
$args = fn (int $stage) => [$stage, bufferOf([1]), LocalMemory::of(8, DType::int32), zeroed(16)];
foreach ([0, 1, 2, 3] as $stage) {
    failsAt(fn () => runAndFinish($kernel, 16, $args($stage), 8));
}
show(thrownBy(fn () => runAndFinish($kernel, 16, $args(4), 8))::class);
$kernel->run(queue(), 16, $good = $args(5), 8);
show($good[3]->toArray(queue()));
?>
--EXPECT--
UnexpectedValueException: before the first barrier
    at throw new UnexpectedValueException('before the first barrier');
OutOfRangeException: Index 100 is outside $tile, whose length is 8, in work-item 5
    at $tile[$fails && $stage === 1 ? 100 : $i] = 1;
OutOfRangeException: Index 100 is outside $steps, whose length is 1, in work-item 5
    at for ($k = 0; $k !== 8; $k += $steps[$fails && $stage === 2 ? 100 : 0]) {
DivisionByZeroError: Division by zero
    at $out[Grid::index()] += Group::sum(intdiv(1, $fails && $stage === 3 ? $round - 1 : 1));
"ArithmeticError"
[32,32,32,32,32,32,32,32,32,32,32,32,32,32,32,32]
