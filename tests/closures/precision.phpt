--TEST--
Beside float32 arrays, PHP's own numbers and wide ints keep float64, and all else is float32
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
needs('double precision');
?>
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, DType, Grid};

require __DIR__ . '/../support/arrays.php';

[$early, $late, $times] = [1_700_000_000.25, 1_700_000_010.5, [1_700_000_001.5, 1_700_000_003.0]];
$x = floatsOf([1, -2]);
showArray($x->map(fn (float $x) => $x * ($late - $early)));
showArray($x->map(fn (float $x, float $time) => $x * ($time - $early), $times));
showArray($x->map(fn (float $x) => $x > 0 ? $late : $early));
showArray($x->map(fn (float $x) => $x > 0 ? 1.0 : 0.25));
foreach ([arrayOf([1_700_000_001, 7], DType::int32), [1_700_000_001, 7], arrayOf([3, 7], DType::int16), 3] as $ints) {
    showArray($x->map(fn (float $x, int $n) => $n + $x / 4, $ints));
}

$floats = fn (array $values) => bufferOf($values, DType::float32);
compareWithPhp('a kernel', function (float $early, array $times, array $stamps, array $x, array &$out): void {
    $i = Grid::index();
    $clock = $early;
    for ($k = 0; $k <= $i; $k++) {
        $clock += 0.25;
    }
    $out[3 * $i] = $x[$i] * ($times[$i] - $clock);
    $out[3 * $i + 1] = $stamps[$i] + $x[$i] - 1_700_000_000;
    $out[3 * $i + 2] = floor($early + $i) - floor($early);
}, 2, [
    'early' => $early, 'times' => $times, 'stamps' => bufferOf([1_700_000_001, 1_700_000_002]),
    'x' => $floats([0.5, 4]), 'out' => $floats([0, 0, 0, 0, 0, 0]),
]);

// What meets only float32 is float32 from the start: a number, a list, a table, a sum and an index.
$filter = function (float $gain, array $weights, array $x, array &$out): void {
    $i = Grid::index();
    $sum = 0.0;
    foreach ($weights as $k => $weight) {
        $sum += $x[$i + $k] * $weight * [0.1, 0.2, 0.3, 0.4, 0.5][$k % 5];
    }
    $out[(int) floor($i / 1)] = max($gain * $sum / count($weights) + $i, 0.1);
};
$arguments = [0.1, [0.1, 0.2], $floats([1, 2, 3]), $floats([0, 0])];
$code = fn (Closure $closure, ?int $precision = null)
    => strstr((new ClosureKernel($closure, $precision))->getSource($arguments), 'kernel void');
var_dump(str_contains($code($filter), 'double'));

// A product in float64 stops the compiler from fusing, so float32 asks for that.
$step = fn (float $gain, array $weights, array $x, array &$out) => $out[0] += $gain * 0.5 * $x[0];
var_dump(str_contains($code($step), 'mad('), str_contains($code($step, DType::float32), 'double'));
?>
--EXPECT--
float32 [2] [10.25,-20.5]
float32 [2] [1.25,-5.5]
float64 [2] [1700000010.5,1700000000.25]
float32 [2] [1.0,0.25]
float64 [2] [1700000001.25,6.5]
float64 [2] [1700000001.25,6.5]
float32 [2] [3.25,6.5]
float32 [2] [3.25,2.5]
a kernel: as in PHP
bool(false)
bool(true)
bool(false)
