--TEST--
Sums are accurate and repeatable, and fusing changes no rounding
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$length = onSimulator() ? 20_000 : 3_000_000;
$repeated = fn (float $value) => DeviceArray::fromString(str_repeat(pack('f', $value), $length), DType::float32);

echo "a plain loop in float32 would be wrong from the fourth digit on\n";
$tenths = $repeated(0.1);
$exact = $tenths[0] * $length;
show(abs($tenths->sum() / $exact - 1) < 2 ** -21);
foreach ([[[2, -1], 1], [[-1, 2], 0]] as [$shape, $axis]) {
    show(array_map(fn ($half) => abs(2 * $half / $exact - 1) < 2 ** -21, [...$tenths->reshape($shape)->sum($axis)]));
}

echo "the same bits on each run\n";
$noise = DeviceArray::normal($length, 1, DType::float32)->evaluate();
show(count(array_unique(array_map(fn () => pack('d', $noise->sum()), range(1, 4)))));

echo "infinities survive the compensation\n";
$sumOf = fn (float ...$terms) => var_export(floatsOf($terms)->sum(), true);
show([$sumOf(1, INF, 1), $sumOf(-INF, 1), $sumOf(INF, -INF), $sumOf(3e38, 3e38, 1), $sumOf()]);

echo "a variance far from 0\n";
show(floatsOf([1e6 + 1, 1e6 + 2, 1e6 + 3, 1e6 + 4])->var());

echo "each step rounds or wraps to its dtype, and nothing is contracted\n";
$x = floatsOf([1 + 2 ** -12]);
show([($x * $x - (1 + 2 ** -11))[0], (arrayOf([2048], DType::float16) + 1 + 1)[0]]);
show((arrayOf([200], DType::uint8) * 2 >> 1)[0]);
?>
--EXPECT--
a plain loop in float32 would be wrong from the fourth digit on
true
[true,true]
[true,true]
the same bits on each run
1
infinities survive the compensation
["INF","-INF","NAN","INF","0.0"]
a variance far from 0
1.25
each step rounds or wraps to its dtype, and nothing is contracted
[0.0,2048.0]
72
