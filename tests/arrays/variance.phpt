--TEST--
The variance of a long axis takes one pass, and keeps its digits far from zero, after a jump and along a trend
--SKIPIF--
<?php

require __DIR__ . '/../support/arrays.php';
onSimulator() and exit('skip a simulator is too slow for large arrays');
?>
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

$count = 100_000;
$jump = fn (int $i) => intdiv(16 * $i, $count) === 8 ? 1000.125 : 0.0;
$row = fn (int $i) => [1e6 + $i % 7 / 8, $jump($i), $i / 4, 0.1, $i === 5 ? NAN : 1.0];
$rows = array_map($row, range(0, $count - 1));
$table = floatsOf($rows);
show(substr_count(($table->mean(0) + $table->std(0))->explain(), "over [$count, 5]"));
$variances = $table->var(0)->toArray();
foreach ([0, 1, 2] as $index) {
    $column = array_column($rows, $index);
    $mean = array_sum($column) / $count;
    show(abs($variances[$index] * $count / array_sum(array_map(fn ($x) => ($x - $mean) ** 2, $column)) - 1) < 5e-6);
}
show([$variances[3] >= 0 && $variances[3] < 1e-20, is_nan($variances[4])]);

// Short sums of a broadcast have the same bits once it is stored.
$points = $table[':200, :3'] / 7;
$squares = ($points[':, None'] - $points) ** 2;
show($squares->sum(2)->readString() === $squares->evaluate()->sum(2)->readString());
?>
--EXPECT--
1
true
true
true
[true,true]
true
