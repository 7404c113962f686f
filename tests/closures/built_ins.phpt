--TEST--
Every built-in function is close to PHP's
--CAPTURE_STDIO--
STDIN STDOUT
--FILE--
<?php

use Rindow\OpenCL\{DType, Grid};

require __DIR__ . '/../support/closures.php';

$functions = function (array $values, array &$out): void {
    $x = $values[Grid::index()];
    $results = [
        abs(-$x), min($x, 0.5), max($x, 0.5, -1), floor($x * 9), ceil($x * 9), round($x * 4), round(-$x * 4), sqrt($x),
        pow($x, 1.5), $x ** -2, 2 ** $x, exp($x), expm1($x), log($x), log($x, 3), log10($x), log1p($x), hypot($x, 2),
        fmod(-7 * $x, 2), fdiv($x, 0), pi() * $x, deg2rad($x), rad2deg($x), intval($x * -9), floatval(count($values)),
        sin($x), cos($x), tan($x), asin($x), acos($x), atan($x), atan2($x, -1), sinh($x), cosh($x), tanh($x),
        asinh($x), acosh($x + 1), atanh($x), M_E * $x,
    ];
    foreach ($results as $index => $result) {
        $out[Grid::index() * 40 + $index] = $result;
    }
};
$values = [0.125, 0.375, 0.625, 0.875];
$args = ['values' => $values, 'out' => zeroed(160, DType::float32)];
compareWithPhp('float32', $functions, 4, $args, tolerance: 1e-5);
?>
--EXPECT--
float32: as in PHP
