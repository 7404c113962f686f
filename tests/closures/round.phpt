--TEST--
round() takes digits, and in float64 gives what the running PHP gives
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
needs('double precision');
?>
--FILE--
<?php

use Rindow\OpenCL\{DType, Grid};

require __DIR__ . '/../support/arrays.php';

function differing(array $actual, array $expected): int
{
    return count(array_diff_assoc(array_map(serialize(...), $actual), array_map(serialize(...), $expected)));
}

// Decimal halves at each digit and size, the floats next to them, and those next to powers of ten.
mt_srand(1);
$next = fn (float $x, int $steps) => unpack('e', pack('q', unpack('q', pack('e', $x))[1] + $steps))[1];
$numbers = [0.0, -0.0, INF, -INF, NAN, 0.49999999999999994, 4503599627370495.5, 2.0 ** 52 + 1, 1e300, 1e-300];
$digits = array_fill(0, count($numbers), 0);
[$numbers[], $digits[]] = [-5e-324, -1];
for ($count = onSimulator() ? 1000 : 60_000; $count > 0; $count--) {
    $digits[] = $places = mt_rand(0, 1) ? mt_rand(-2, 4) : mt_rand(-22, 22);
    $half = mt_rand(0, 9) ? mt_rand(0, 10 ** mt_rand(0, 17)) . '.5e' . -$places : '1e' . mt_rand(-2, 16) - $places;
    $numbers[] = $next((float) $half, mt_rand(-1, 1) * mt_rand(0, 30)) * (mt_rand(0, 1) ? 1 : -1);
}
// PHP 8.5.9 adds 1 to some whole floats from 2 ** 52 on, which 8.4.27 no longer does.
$inPhp = fn (float $x, int $places) => $places === 0 && $x === floor($x) ? $x : round($x, $places);
$rounded = arrayOf($numbers)->map(fn (float $x, int $places) => round($x, $places), $digits);
echo differing($rounded->toArray(), array_map($inPhp, $numbers, $digits)), " differ\n";
foreach ([0, 2, -1] as $places) {
    $expected = array_map(fn (float $x) => $inPhp($x, $places), $numbers);
    echo differing(arrayOf($numbers)->round($places)->toArray(), $expected), " differ\n";
}

$cents = range(1, 3000);
compareWithPhp('prices', function (array $cents, float $rate, array $unused, array &$out): void {
    $i = Grid::index();
    $out[3 * $i] = (int) round($cents[$i] * 1.15);
    $out[3 * $i + 1] = (int) round(($i + 1) * $rate);
    $out[3 * $i + 2] = (int) round((10 ** 14 * $i + 49_999_999_999_999) / 10 ** 14) + (int) round($i, precision: -1);
}, 3000, ['cents' => bufferOf($cents), 'rate' => 1.15, 'unused' => zeroed(1, DType::float32), 'out' => zeroed(9000)]);

showArray(floatsOf([0.125, -2.5, 1234.5])->round(2)->mul(100)->round());
showArray(arrayOf([1249, 1250, -1250, 2 ** 62 + 49])->round(-2));
showArray(arrayOf([7, -8], DType::int8)->round(3));
showArray(arrayOf([PHP_INT_MIN, PHP_INT_MAX])->round(-18));
showArray(arrayOf([PHP_INT_MIN, PHP_INT_MAX])->round(-20));
fails(fn () => arrayOf([125], DType::int8)->round(-1)->toArray());
fails(fn () => arrayOf([1.5])->round(23));
fails(fn () => arrayOf([1.5])->map(fn (float $x, int $places) => round($x, $places), -23)->toArray());
?>
--EXPECTF--
0 differ
0 differ
0 differ
0 differ
prices: as in PHP
float32 [3] [13.0,-250.0,123450.0]
int64 [4] [1200,1300,-1300,4611686018427388000]
int8 [2] [7,-8]
int64 [2] [-9000000000000000000,9000000000000000000]
int64 [2] [0,0]
ArithmeticError: The result of round() does not fit the array's dtype
InvalidArgumentException: %s($precision) must be from -22 to 22, but is 23
ValueError: round(): Argument #2 ($precision) must be from -22 to 22 on a device
