--TEST--
Sums of floats for many keys keep small terms, infinities and NaN, in the shape for a GPU
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
needs('double precision', '64-bit atomics');
?>
--INI--
rindow_opencl.host_limit=0
rindow_opencl.workarounds=GroupsOnCpu
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

$cases = [
    [1e300, 1e300],
    [1e-300, 3e-300],
    [5e-324, 5e-324, 5e-324],
    [1.0, ...array_fill(0, 4096, 2 ** -60), -1.0],
    [1e308, 1e308, -1e308],
    [1e308, 1e308],
    [INF, -5.0, INF],
    [-INF, 1e308],
    [INF, -INF],
    [2.0, NAN],
    [-0.1, -0.2],
];
[$keys, $terms] = [[], []];
foreach ($cases as $at => $case) {
    array_push($keys, ...array_fill(0, count($case), $at * 500));
    array_push($terms, ...$case);
}
// There must be as many terms as bins.
foreach (range(1, 1000) as $at) {
    [$keys[], $terms[]] = [$at * 5 - 1, $at / 8];
}
$sums = arrayOf($keys)->bincount(arrayOf($terms));
echo implode(' ', array_map(fn ($sum) => var_export($sum, true), $sums['::500']->toArray())), "\n";
show($sums['4::5']->toArray() === array_map(fn ($at) => $at / 8.0, range(1, 1000)));
show($sums['1::5']->abs()->max());

echo "the order does not matter\n";
$ids = Rindow\OpenCL\DeviceArray::randomInt(20000, 0, 6000, seed: 1)->evaluate();
$weights = (Rindow\OpenCL\DeviceArray::normal(20000, seed: 2) * 9)->exp()->evaluate();
show($ids->bincount($weights)->equals($ids['::-1']->bincount($weights['::-1'])));

echo "terms that span up to, and just over, what one unit holds\n";
$keys = arrayOf([...range(0, 4999), 7, 7]);
foreach ([90, 95, 96, 97, 98, 99, 100] as $places) {
    $terms = [...array_fill(0, 4999, 0.75), 3 * 2 ** -$places, 1.0, -1.0];
    $sums = $keys->bincount(arrayOf($terms));
    echo $sums[4999] === 3 * 2 ** -$places && $sums[7] === 0.75 ? '' : "$places places differ\n";
}
?>
--EXPECT--
2.0E+300 4.0E-300 1.5E-323 3.552713678800501E-15 1.0E+308 INF INF -INF NAN NAN -0.30000000000000004
true
0.0
the order does not matter
true
terms that span up to, and just over, what one unit holds
