<?php

// Compares what a device sorts with what the host does, bit for bit.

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

/** Elements to draw from, by name. */
function tablesToSort(): array
{
    ini_set('rindow_opencl.host_limit', '1G');
    $widest = DeviceArray::zeros(1)->dtype();
    $numbers = DeviceArray::randomInt([5000], -1_000_000, 1_000_000, seed: 1);
    $odd = DeviceArray::fromArray([0.0, -0.0, NAN, -NAN, INF, -INF, 5e-324, -1e-45]);
    $ends = DeviceArray::fromArray([PHP_INT_MIN, PHP_INT_MAX]);
    return [
        'floats' => ($numbers / 7)->astype(DType::float32),
        'zeros and NaNs' => DeviceArray::concat([$odd, $numbers[':9']])->astype(DType::float32),
        'close floats' => DeviceArray::concat([$odd, 1 + $numbers[':300'] % 999 * 2 ** -52])->astype($widest),
        'narrow ints' => $numbers % 1000 - 500,
        'wide ints' => DeviceArray::concat([$numbers * 2 ** 40, $numbers, $ends]),
        'bytes' => $numbers->astype(DType::int8),
    ];
}

function compareSorts(string $label, DeviceArray $x, bool $down): void
{
    compareBits("sort of $label", fn () => $x->sort($down));
    compareBits("argsort of $label", fn () => $x->argsort(!$down));
}

function compareTops(string $label, DeviceArray $x, bool $down, int ...$ks): void
{
    foreach ($ks as $k) {
        compareBits("top $k of $label", fn () => $x->topK($k, $down)[0]);
        compareBits("places of the top $k of $label", fn () => $x->topK($k, !$down)[1]);
    }
}
