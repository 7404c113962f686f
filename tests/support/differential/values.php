<?php

// Random values. Tame ones let a program run to its end; wild ones are at the edges. Dtypes go by their names.

namespace Rindow\OpenCL\Tests\Differential;

use Rindow\OpenCL\DType;

use function Rindow\OpenCL\Tests\Fuzz\{chance, pick};

const INT_RANGES = [
    'int8' => [-128, 127],
    'uint8' => [0, 255],
    'int16' => [-32768, 32767],
    'uint16' => [0, 65535],
    'int32' => [-2147483648, 2147483647],
    'uint32' => [0, 4294967295],
    'int64' => [PHP_INT_MIN, PHP_INT_MAX],
    'uint64' => [PHP_INT_MIN, PHP_INT_MAX],
];
const LARGEST_FLOATS = ['float16' => 65504.0, 'float32' => 3.4028234663852886e38, 'float64' => PHP_FLOAT_MAX];

function dtypeCode(string $dtype): int
{
    return constant(DType::class . "::$dtype");
}

/** One of the keys, each as likely as its weight. */
function weighted(array $weights): int|string
{
    $ticket = mt_rand(1, array_sum($weights));
    foreach ($weights as $choice => $weight) {
        if (($ticket -= $weight) <= 0) {
            return $choice;
        }
    }
}

function listOf(int $length, callable $make): array
{
    for ($list = []; count($list) < $length;) {
        $list[] = $make();
    }
    return $list;
}

function edgeInt(): int
{
    if (chance(0.25)) {
        return chance(0.5) ? PHP_INT_MAX - mt_rand(0, 3) : PHP_INT_MIN + mt_rand(0, 3);
    }
    $edge = pick([2 ** 31, 2 ** 31, 2 ** 31, 2 ** 32, 2 ** 32, 2 ** 53, 2 ** 62, 2 ** 24, 2 ** 16, 46341, 3037000500]);
    return pick([1, 1, -1]) * $edge + mt_rand(-3, 2);
}

/** A few quarters, so that sums and products of them are exact in float32. */
function tameFloat(): float
{
    return mt_rand(-12, 20) / 4.0;
}

function edgeFloat(): float
{
    return pick([1, -1]) * pick([
        0.0, 0.1, 0.5, 2.5, 0.49999999999999994, 1 / 3, 255.5, 65504.0, 65519.99, 65520.0, 2049.0000001, 16777217.0,
        2.0 ** 31, 2.0 ** 32, 2.0 ** 53, 2.0 ** 63, 2.0 ** 64, 1e19, 3.4028235e38, 1e39, 1e200, PHP_FLOAT_MAX,
        1e-7, 1e-200, PHP_FLOAT_MIN, 5e-324, INF, NAN,
    ]);
}

function anyDouble(bool $wild): float
{
    return $wild && chance(0.4) ? edgeFloat() : (chance(0.5) ? tameFloat() : mt_rand(-9999, 9999) / 997.0);
}

function elementOf(string $dtype, bool $wild, bool $doubles): int|float|bool
{
    if ($dtype === 'bool') {
        return chance(0.5);
    }
    if (isset(LARGEST_FLOATS[$dtype])) {
        $value = $doubles ? anyDouble($wild) : tameFloat();
        return is_finite($value) && abs($value) > LARGEST_FLOATS[$dtype] ? LARGEST_FLOATS[$dtype] : $value;
    }
    [$least, $most] = INT_RANGES[$dtype];
    return max($least, min($most, $wild && chance(0.5) ? edgeInt() : mt_rand(-6, 20)));
}
