--TEST--
Sorts and topK() of many or long rows are stable, and right at the edges of their tiles and blocks
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/arrays.php';
onSimulator() and exit('skip a simulator is too slow for arrays of several tiles');
?>
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

function compareBits(string $name, Closure $work): void
{
    ini_set('rindow_opencl.host_limit', '0');
    $onDevice = $work()->readString();
    ini_set('rindow_opencl.host_limit', '1G');
    echo $onDevice === $work()->readString() ? '' : "$name differs\n";
}

/** Elements of the table, in a random order. */
function drawn(array $shape, DeviceArray $table): DeviceArray
{
    ini_set('rindow_opencl.host_limit', '1G');
    return $table[DeviceArray::randomInt($shape, 0, count($table) - 1, seed: $shape[1])]->evaluate();
}

ini_set('rindow_opencl.host_limit', '1G');
$widest = DeviceArray::zeros(1)->dtype();
$numbers = DeviceArray::randomInt([5000], -1_000_000, 1_000_000, seed: 1);
$odd = DeviceArray::fromArray([0.0, -0.0, NAN, -NAN, INF, -INF, 5e-324, -1e-45]);
$ends = DeviceArray::fromArray([PHP_INT_MIN, PHP_INT_MAX]);
$tables = [
    'floats' => ($numbers / 7)->astype(DType::float32),
    'zeros and NaNs' => DeviceArray::concat([$odd, $numbers[':9']])->astype(DType::float32),
    'close floats' => DeviceArray::concat([$odd, 1 + $numbers[':300'] % 999 * 2 ** -52])->astype($widest),
    'narrow ints' => $numbers % 1000 - 500,
    'wide ints' => DeviceArray::concat([$numbers * 2 ** 40, $numbers, $ends]),
    'bytes' => $numbers->astype(DType::int8),
];
$shapes = [[66_001, 3], [33_001, 8], [9001, 17], [4099, 64], [2051, 65], [259, 513], [33, 4097]];
$shapes = [...$shapes, [5, 33_000], [1, 270_001]];
foreach ($tables as $name => $table) {
    foreach ($shapes as $at => $shape) {
        [$x, $label, $down] = [drawn($shape, $table), "$name in " . json_encode($shape), $at % 2 === 1];
        compareBits("sort of $label", fn () => $x->sort($down));
        compareBits("argsort of $label", fn () => $x->argsort(!$down));
        foreach ([1 + $at % 3, intdiv($shape[1], $at % 3 === 0 ? 67 : 5) + 1] as $k) {
            compareBits("top $k of $label", fn () => $x->topK($k, $down)[0]);
            compareBits("places of the top $k of $label", fn () => $x->topK($k, !$down)[1]);
        }
    }
}
echo "compared\n";
?>
--EXPECT--
compared
