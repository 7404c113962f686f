<?php

// Takes each kernel of arrays through several ragged tiles, and compares with PHP. Whole numbers keep floats exact.

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../arrays.php';

function same(string $label, DeviceArray|int|float $actual, array|int|float $expected): void
{
    $actual = $actual instanceof DeviceArray ? $actual->toArray() : $actual;
    echo $actual == $expected ? '' : "$label differs\n";
}

function numbers(int $length, int ...$more): array
{
    return array_map(fn () => $more ? numbers(...$more) : mt_rand(-9, 9), range(1, $length));
}

function productOf(array $left, array $right): array
{
    $columns = array_map(null, ...$right);
    $dot = fn (array $row, array $column) => array_sum(array_map(fn ($a, $b) => $a * $b, $row, $column));
    return array_map(fn ($row) => array_map(fn ($column) => $dot($row, $column), $columns), $left);
}

mt_srand(1);
[$left, $right, $bias] = [numbers(2, 70, 19), numbers(19, 133), numbers(133)];
$products = array_map(fn ($matrix) => productOf($matrix, $right), $left);
$shifted = array_map(fn ($row) => array_map(fn ($x, $b) => abs($x + $b), $row, $bias), array_merge(...$products));
$layer = fn () => (floatsOf($left)->matmul(floatsOf($right)) + $bias)->abs()->reshape([140, 133]);
same('matmul', floatsOf($left)->matmul(floatsOf($right)), $products);
same('the steps after matmul', $layer(), $shifted);
same('argmax after matmul', $layer()->argmax(1), array_map(fn ($row) => array_search(max($row), $row), $shifted));
same('matmul of a costly side', floatsOf($left)->map(fn ($x) => $x)[1]->matmul(floatsOf($right)), $products[1]);
$ids = array_map(fn () => mt_rand(0, 3) ? mt_rand(0, 8500) : 77, range(1, 9000));
$ofIds = array_replace(array_fill(0, max($ids) + 1, 0), array_count_values($ids));
same('counts of many keys', arrayOf($ids)->bincount(), $ofIds);
$sumsOfIds = array_map(fn ($count, $id) => $count * $id, $ofIds, array_keys($ofIds));
same('sums of many keys', arrayOf($ids)->bincount(floatsOf($ids)), $sumsOfIds);
[$wide, $tall] = [numbers(33, 600), numbers(600, 35)];
same('matmul with a split depth', floatsOf($wide)->matmul(floatsOf($tall)), productOf($wide, $tall));
$lines = [array_map(fn () => mt_rand(0, 9999), range(1, 2000)), range(2000, 1)];
foreach ([[7, 'max', 'max'], [20, 'max', 'max'], [263, 'sum', 'array_sum']] as [$taps, $method, $function]) {
    $slid = fn ($line) => array_map(fn ($at) => $function(array_slice($line, $at, $taps)), range(0, 2000 - $taps));
    same("the $method of each $taps", floatsOf($lines)->windows($taps)->$method(-1), array_map($slid, $lines));
}

$rows = floatsOf($wide);
$lowered = $rows - $rows->max(1, true);
$byRow = fn ($row) => array_map(fn ($x) => ($x - max($row)) * (array_sum($row) - 600 * max($row)), $row);
same('stages of rows', $lowered * $lowered->sum(1, true), array_map($byRow, $wide));
$columns = floatsOf($tall);
$ofColumn = fn ($column) => array_sum($column) + min($column);
same('two reductions of columns', $columns->sum(0) + $columns->min(0), array_map($ofColumn, array_map(null, ...$tall)));

$list = array_map(fn () => mt_rand(0, 99), range(1, 70_001));
$long = floatsOf($list);
same('a long sum', $long->sum(), array_sum($list));
$total = 0;
same('cumsum', $long->cumsum(), array_map(function ($x) use (&$total) {
    return $total += $x;
}, $list));
same('cumsum of columns', $columns->cumsum(0)[-1], array_map(array_sum(...), array_map(null, ...$tall)));
same('cumsum of short rows', $columns->cumsum(1)[':, -1'], array_map(array_sum(...), $tall));
$triples = array_chunk(array_slice($list, 0, 3003), 3);
same('topK of short rows', floatsOf($triples)->topK(1)[0][':, 0'], array_map(max(...), $triples));
same('cumsum of few columns', floatsOf($triples)->cumsum(0)[-1][2], array_sum(array_column($triples, 2)));
same('cumsum of two rows', floatsOf($lines)->cumsum(0)[1], array_map(fn ($a, $b) => $a + $b, ...$lines));
$beside = DeviceArray::concat([$rows[':, 1:'], $rows[':, :3'] * 2, $columns[':33, ::-2'], $rows[':, :1'], $rows], 1);
$joinedRow = fn ($row, $other) => [
    ...array_slice($row, 1),
    ...array_map(fn ($x) => 2 * $x, array_slice($row, 0, 3)),
    ...array_column(array_chunk(array_reverse($other), 2), 0),
    $row[0],
    ...$row,
];
same('concat', $beside, array_map($joinedRow, $wide, array_slice($tall, 0, 33)));
same('filter', $long->filter($long->gt(90)), array_values(array_filter($list, fn ($x) => $x > 90)));
$sorted = $list;
sort($sorted);
same('sort', $long->sort(), $sorted);
same('topK', $long->topK(5)[0], array_slice($sorted, -5));
same('topK of many', $long->topK(200)[0], array_slice($sorted, -200));
same('searchSorted', floatsOf($sorted)->searchSorted([50]), [array_search(50, $sorted)]);
$counts = array_count_values($sorted);
same('bincount', arrayOf($list)->bincount(), $counts);
same('groupBy', $long->groupBy($long, 'max')[1], array_keys($counts));
$hash = fn (int $carry, int $x) => ($carry * 31 + $x) % 1009;
same('reduce', arrayOf($list)[':500']->reduce($hash, 0), array_reduce(array_slice($list, 0, 500), $hash, 0));
same('complex', (DeviceArray::complex($long, 1) ** 2)->evaluate()->imag(), array_map(fn ($x) => 2 * $x, $list));
echo 'compared';
