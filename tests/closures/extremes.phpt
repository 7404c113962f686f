--TEST--
min() and max() of a list, a Buffer, local memory and a private array give what PHP gives
--CAPTURE_STDIO--
STDIN STDOUT
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, DType, Grid, Group, LocalMemory};

require __DIR__ . '/../support/closures.php';

$both = function (array $values, array &$out): void {
    $out[0] = min($values);
    $out[1] = max($values);
};
foreach ([[4, -7, 9, 2], [5], [PHP_INT_MAX, 0, PHP_INT_MIN], bufferOf(range(250, 3), DType::uint8)] as $values) {
    show(resultsOf($both, 2, [$values]));
}
show(resultsOf($both, 2, [[1, 2.5, -3]], DType::float32));
show(resultsOf($both, 2, [bufferOf([0.5, -1.5, 0.25], DType::float32)], DType::float32));

// Which of these wins depends on their order, and PHP's choice in an array is not its choice among arguments.
$rows = [];
foreach ([NAN, 0.0, -0.0, 1.0, -INF] as $one) {
    foreach ([NAN, 0.0, -0.0, 1.0, -INF] as $other) {
        array_push($rows, [$one, $other, $other], [$one, $one, $other], [$one, $other, -1.0]);
    }
}
compareWithPhp('rows', function (array $rows, array &$out): void {
    $i = Grid::index();
    [$a, $b, $c] = $rows[$i];
    foreach ([min($rows[$i]), max($rows[$i]), min([$a, $b, $c]), max([$a, $b, $c])] as $which => $result) {
        $out[4 * $i + $which] = $result;
    }
}, count($rows), ['rows' => $rows, 'out' => zeroed(4 * count($rows), DType::float32)]);

compareWithPhp('a long private array, in a loop', function (array &$out): void {
    $own = array_fill(0, 100, 0);
    for ($k = 0; $k < 100; $k++) {
        $own[$k] = ($k * 37 + Grid::index()) % 101 - 50;
        $out[Grid::index()] += 3 * max($own) + min($own);
    }
}, 5, ['out' => zeroed(5)]);

$inGroups = function (array $rounds, array &$tile, array &$out): void {
    for ($k = 0; $k < max($rounds); $k++) {
        $tile[Group::index()] = Grid::index() * 5 % 7 + $k;
        Group::barrier();
        $out[Grid::index()] += max($tile) * 10 + min($tile);
        Group::barrier();
    }
};
$args = ['tile' => LocalMemory::of([4], DType::int32), 'out' => zeroed(8)];
compareWithPhp('between barriers', $inGroups, 8, ['rounds' => [1, 3, 2]] + $args, 4);

failsAt(fn () => resultsOf($both, 2, [[]]));
failsAt(fn () => resultsOf($both, 2, [bufferOf([])]));
failsAt(fn () => runAndFinish(new ClosureKernel($inGroups), 8, ['rounds' => bufferOf([])] + $args, 4));
failsAt(fn () => resultsOf($both, 2, [[[1, 2], [3, 4]]]));
?>
--EXPECT--
[-7,9]
[5,5]
[-9223372036854775808,9223372036854775807]
[3,250]
[-3.0,2.5]
[-1.5,0.5]
rows: as in PHP
a long private array, in a loop: as in PHP
between barriers: as in PHP
ValueError: min(): Argument #1 ($value) must contain at least one element
    at $out[0] = min($values);
ValueError: min(): Argument #1 ($value) must contain at least one element
    at $out[0] = min($values);
ValueError: max(): Argument #1 ($value) must contain at least one element
    at for ($k = 0; $k < max($rounds); $k++) {
TranslationException: $out holds numbers, and cannot take an array
    at $out[0] = min($values);
