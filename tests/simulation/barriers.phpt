--TEST--
The items of a group wait for each other, and share results
--FILE--
<?php

use Rindow\OpenCL\{DType, Grid, Group, LocalMemory};

require __DIR__ . '/../support/simulation.php';

echo "a tree reduction\n";
show(simulate(function (array $x, array &$sums, array &$tile): void {
    $i = Group::index();
    $tile[$i] = $x[Grid::index()];
    for ($step = Group::size() >> 1; $step > 0; $step >>= 1) {
        Group::barrier();
        if ($i < $step) {
            $tile[$i] += $tile[$i + $step];
        }
    }
    if ($i === 0) {
        $sums[Grid::groupIndex()] = $tile[0];
    }
}, 768, [range(1, 768), [0, 0, 0], LocalMemory::of(256, DType::int32)], 256));

function results(string $method, array $values): void
{
    $kernel = fn (array &$x) => $x[Grid::index()] = Group::$method($x[Grid::index()]);
    $results = simulate($kernel, count($values), [$values], count($values))['x'];
    echo "$method: ", implode(' ', array_map(fn ($result) => var_export($result, true), $results)), "\n";
}

foreach (['sum', 'prefixSum', 'min', 'max'] as $method) {
    results($method, [3, -1, 5]);
    results($method, [NAN, 2.5, 1, NAN]);
}
results('min', [NAN, NAN]);
results('max', [PHP_INT_MAX - 1, PHP_INT_MAX]);
results('sum', [1, 0.5]);
results('sum', [1e16, 1.0, -1e16]);
results('sum', [PHP_INT_MAX, 1, -2]);
fails(fn () => results('prefixSum', [PHP_INT_MAX, 1, -2]));
fails(fn () => results('sum', [PHP_INT_MIN, -1]));

echo "X varies fastest\n";
$count = fn (array &$m) => $m[Grid::index(Grid::Y)][Grid::index()] = Group::prefixSum(1);
show(simulate($count, [4, 2], [[[0, 0, 0, 0], [0, 0, 0, 0]]], [2, 2]));

echo "a whole group may skip a barrier\n";
simulate(fn () => Grid::groupIndex() === 1 || print(Group::sum(Grid::index()) . "\n"), 6, local: 2);
?>
--EXPECT--
a tree reduction
{"sums":[32896,98432,163968]}
sum: 7 7 7
sum: NAN NAN NAN NAN
prefixSum: 3 2 7
prefixSum: NAN NAN NAN NAN
min: -1 -1 -1
min: 1.0 1.0 1.0 1.0
max: 5 5 5
max: 2.5 2.5 2.5 2.5
min: NAN NAN
max: 9223372036854775807 9223372036854775807
sum: 1.5 1.5
sum: 0.0 0.0 0.0
sum: 9223372036854775806 9223372036854775806 9223372036854775806
ArithmeticError: The result of Group::prefixSum() does not fit an int, in the group of work-item 0
ArithmeticError: The result of Group::sum() does not fit an int, in the group of work-item 0
X varies fastest
{"m":[[1,2,1,2],[3,4,3,4]]}
a whole group may skip a barrier
1
1
9
9
