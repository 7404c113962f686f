--TEST--
float32 never spoils integer code, and literals are computed as PHP does
--FILE--
<?php

use Rindow\OpenCL\{DType, Grid};

require __DIR__ . '/../support/closures.php';

$integerCode = function (array $numbers, array $unused, array &$out): void {
    $n = $numbers[Grid::index()];
    $at = Grid::index() * 8;
    $out[$at] = (int) ($n / 6000);
    $out[$at + 1] = (int) floor($n / 6000);
    $out[$at + 2] = (int) ceil($n / 6000);
    $out[$at + 3] = (int) round($n / 6000);
    $out[$at + 4] = (int) floor($n) + (int) abs($n);
    $out[$at + 5] = $numbers[floor(Grid::index() / 2)];
    $out[$at + 6] = (int) ((0.1 + 0.2) * 1e17) + (int) (16777217.0 - 16777216.0) + (int) (sqrt(2) * 1e12);
    $sum = 0;
    for ($k = 0; $k < 3; $k++) {
        $sum += $n;
    }
    $out[$at + 7] = $sum;
};
$numbers = [5999, 6000, 9000, 59999999, 60000000, 60000001, -59999999, -9000, 2 ** 31 - 1, 6000 * 2 ** 30 - 1];
$args = ['numbers' => bufferOf($numbers), 'unused' => zeroed(1, DType::float32), 'out' => zeroed(80)];
compareWithPhp('integer code', $integerCode, 10, $args);

compareWithPhp('ints that become floats', function (array $x, array &$out): void {
    $sum = 0;
    for ($k = 0; $k < Grid::index(); $k++) {
        $sum += $x[$k];
    }
    $half = Grid::index();
    $half /= 2;
    $out[Grid::index()] = $sum + $half + (Grid::index() > 1 ? 1 : 0.5);
}, 4, ['x' => bufferOf([0.5, 1.25, -4], DType::float32), 'out' => zeroed(4, DType::float32)]);
?>
--EXPECT--
integer code: as in PHP
ints that become floats: as in PHP
