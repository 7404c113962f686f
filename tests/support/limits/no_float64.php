<?php

// Statistics of ints that a float32 cannot hold, and long sums by key.

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../arrays.php';

$near = fn ($actual, $expected) => abs($actual - $expected) <= 1e-6 * abs($expected) ?: "$actual, not $expected";
$seconds = array_map(fn (int $i) => $i % 4, range(0, 99));
$times = arrayOf($seconds) + 1_700_000_000;
$spreads = $times->reshape([25, 4])->std(axis: 1);
show([dtypeName($times / 2), $near($times->var(), 1.25), $near($spreads[24], 1.25 ** 0.5)]);
show([arrayOf([2 ** 30 + 1, -2 ** 30], DType::int32)->mean(), arrayOf([2 ** 62 + 1, -2 ** 62, -4])->mean()]);
show($near(arrayOf([PHP_INT_MAX, PHP_INT_MAX])->mean(), 2.0 ** 63));
show([$times->sub(1_700_000_000.5)[':4'], $times->gt(1_700_000_001.5)[':4'], $times->eq(floatsOf([1.7e9]))[':4']]);
show($near((arrayOf([-1], DType::uint64) + floatsOf([64]))[0], 2.0 ** 64));
show([$times->histogram(2)[0], $times[':4']->searchSorted([1_700_000_001.5, -INF, NAN])]);
show([arrayOf([-1, 1], DType::uint64)->histogram(1, [-2, 2])[0], arrayOf([2 ** 60 - 1, 2 ** 61 + 1])->histogram(2)[0]]);
show(arrayOf([2 ** 40 + 1, -2 ** 40, 3])->groupBy(arrayOf([0, 0, 1]), 'mean')[1]);

$tenths = DeviceArray::full(200_000, 0.1)->evaluate();
$keys = DeviceArray::zeros(200_000, DType::int32)->evaluate();
show([$near($tenths->groupBy($keys, 'sum')[1][0], 20_000), $near($keys->bincount($tenths)[0], 20_000)]);
show($near(DeviceArray::arange(1000, 2000, 0.1)[9000], 1900));

[$early, $late] = [1_700_000_000.25, 1_700_000_010.5];
show(floatsOf([1, 2])->map(fn (float $x) => $x * ($late - $early)));
show(array_map($near, floatsOf([0.125, 2.675, 1250])->round(2)->toArray(), [0.13, 2.67, 1250]));
