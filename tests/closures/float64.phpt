--TEST--
In float64 arithmetic equals PHP's bit for bit, and the built-in functions are close
--SKIPIF--
<?php

require __DIR__ . '/../support/closures.php';

needs('double precision');
?>
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, DType, Grid, Philox};

require __DIR__ . '/../support/closures.php';

$values = [0.1, -0.7, 1 / 3, 2.5, -2.5, 0.5, 1e15 + 0.5, 1e-310, 1e308, 0.0, -0.0, INF, -INF, NAN];
compareWithPhp('exact', function (array $values, array &$out): void {
    [$a, $b] = [$values[Grid::index()], $values[Grid::index(Grid::Y)]];
    $at = (Grid::index(Grid::Y) * Grid::size() + Grid::index()) * 16;
    $results = [
        $a + $b, $a - $b, $a * $b + $a, $b != 0 ? $a / $b : 1.0, fdiv($a, $b), sqrt($a), fmod($a, $b), -$a, abs($a),
        floor($a), ceil($a), abs($a) < 1e9 ? round($a) : 0.0, (float) ($a <=> $b), Philox::uniform(7, $at),
        floatval((int) ($a < $b) + 2 * (int) ($a >= $b) + 4 * (int) ($a == $b) + 8 * (int) (is_nan($a) || $a)),
        (float) ((int) is_nan($a) + 2 * (int) is_finite($a) + 4 * (int) is_infinite($a)),
    ];
    foreach ($results as $result) {
        $out[$at++] = $result;
    }
}, [14, 14], ['values' => bufferOf($values, DType::float64), 'out' => zeroed(14 * 14 * 16, DType::float64)]);

echo "the width of floats\n";
$isWide = fn (array $tenth, array &$out) => $out[0] = (int) (1 + $tenth[0] * 1e-9 > 1);
show([
    'no float Buffer' => resultsOf($isWide, 1, [[0.1]]),
    'float16' => resultsOf($isWide, 1, [bufferOf([0.1], DType::float16)]),
    'float32' => resultsOf($isWide, 1, [$narrow = bufferOf([0.1], DType::float32)]),
    'float64' => resultsOf($isWide, 1, [$wide = bufferOf([0.1], DType::float64)]),
    'widened' => resultsOf(new ClosureKernel($isWide, DType::float64), 1, [$narrow]),
    'narrowed' => resultsOf(new ClosureKernel($isWide, DType::float32), 1, [$wide]),
]);
?>
--EXPECT--
exact: as in PHP
the width of floats
{"no float Buffer":[1],"float16":[0],"float32":[0],"float64":[1],"widened":[1],"narrowed":[0]}
