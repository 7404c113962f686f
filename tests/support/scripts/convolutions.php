<?php

// Compares convolve() and correlate() with loops in PHP. The numbers are small and whole, so direct sums are exact.

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../arrays.php';

/** The shapes have three axes, and the elements are in C order. */
function convolvedInPhp(array $a, array $aShape, array $k, array $kShape, string $mode): array
{
    [$shape, $start] = [[], []];
    foreach ($aShape as $axis => $length) {
        $full = $length + $kShape[$axis] - 1;
        $shape[] = ['full' => $full, 'same' => $length, 'valid' => abs($length - $kShape[$axis]) + 1][$mode];
        $start[] = intdiv($full - $shape[$axis], 2);
    }
    $place = fn (int $at, array $of) => [intdiv($at, $of[1] * $of[2]), intdiv($at, $of[2]) % $of[1], $at % $of[2]];
    $places = array_map(fn (int $at) => $place($at, $aShape), array_keys($a));
    $sums = array_fill(0, array_product($shape), 0);
    foreach ($k as $tap => $weight) {
        [$deep, $down, $across] = array_map(fn ($own, $first) => $own - $first, $place($tap, $kShape), $start);
        foreach ($places as $at => [$z, $y, $x]) {
            [$z, $y, $x] = [$z + $deep, $y + $down, $x + $across];
            if ($z >= 0 && $z < $shape[0] && $y >= 0 && $y < $shape[1] && $x >= 0 && $x < $shape[2]) {
                $sums[($z * $shape[1] + $y) * $shape[2] + $x] += $weight * $a[$at];
            }
        }
    }
    return $sums;
}

function compareConvolution(
    array $aShape,
    array $kShape,
    string $mode,
    int $dtype,
    array $odd = [],
    array $oddTaps = []
): void {
    $whole = fn (array $shape) => array_map(fn () => mt_rand(-9, 9), range(1, array_product($shape)));
    [$a, $k] = [array_replace($whole($aShape), $odd), array_replace($whole($kShape), $oddTaps)];
    $wanted = convolvedInPhp($a, array_pad($aShape, -3, 1), $k, array_pad($kShape, -3, 1), $mode);
    $signal = arrayOf($a, $dtype)->reshape($aShape);
    $results = [
        'convolve' => $signal->convolve(arrayOf($k, $dtype)->reshape($kShape), $mode),
        'correlate' => $signal->correlate(arrayOf(array_reverse($k), $dtype)->reshape($kShape), $mode, direct: true),
    ];
    foreach ($results as $name => $result) {
        $slack = $name === 'convolve' && $dtype === DType::float32 ? 0.01 : 0;
        $differs = fn ($got, $sum) => is_nan($sum) ? !is_nan($got) : $got != $sum && !(abs($got - $sum) <= $slack);
        $wrong = count(array_filter(array_map($differs, $result->reshape(-1)->toArray(), $wanted)));
        echo $wrong === 0 ? '' : "$name of " . json_encode([$aShape, $kShape, $mode, $dtype]) . ": $wrong differ\n";
    }
}

mt_srand(1);
$shapes = [
    [[1], [1]], [[3], [200]], [[4500], [6]], [[70, 150], [3, 4]], [[21, 80], [11, 2]], [[3, 300], [2, 5]],
    [[20, 30, 3], [5, 4, 1]], [[5, 9, 70], [2, 3, 3]], [[300, 5], [7, 1]],
];
foreach ($shapes as [$aShape, $kShape]) {
    foreach (['full', 'same', 'valid'] as $mode) {
        compareConvolution($aShape, $kShape, $mode, DType::float32);
    }
}
compareConvolution([70, 150], [3, 4], 'same', DType::int64);
// No 0 from beyond the border may meet the infinite tap.
compareConvolution([70, 150], [3, 4], 'full', DType::float32, [9000 => NAN], [5 => INF]);
// These are large enough for transforms, on the host.
compareConvolution([9000], [250], 'full', DType::float32);
compareConvolution([9000], [255], 'same', DType::int32);
compareConvolution([2000], [1500], 'same', DType::int64, [7 => 2 ** 52 + 1]);
compareConvolution([70, 60], [22, 25], 'full', DType::float32, [100 => INF, 110 => -INF, 4000 => NAN]);
compareConvolution([2000], [1500], 'valid', DType::float32, [], [3 => -INF]);
echo "compared\n";
