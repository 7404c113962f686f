<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

// Imported, the built-ins are bound when this file is compiled, and the loops run faster.
use function count;
use function exp;
use function sqrt;

/** The work of rows/sizes.txt in plain PHP. */
final class Loops
{
    /**
     * @param list<float> $a
     * @param list<float> $b
     * @param list<float> $c
     * @return array<int, float>
     */
    public static function chain(array $a, array $b, array $c): array
    {
        $result = array_fill(0, count($a), 0.0);
        for ($i = 0, $count = count($a); $i < $count; $i++) {
            $result[$i] = sqrt($a[$i] * $a[$i] + $b[$i] * $b[$i]) * $c[$i] + 1.0;
        }
        return $result;
    }

    /**
     * @param list<float> $a
     * @return array<int, float>
     */
    public static function exp(array $a): array
    {
        $result = array_fill(0, count($a), 0.0);
        for ($i = 0, $count = count($a); $i < $count; $i++) {
            $result[$i] = exp($a[$i]);
        }
        return $result;
    }

    /**
     * @param list<float> $a
     * @return array<int, float>
     */
    public static function ease(array $a): array
    {
        $result = array_fill(0, count($a), 0.0);
        for ($i = 0, $count = count($a); $i < $count; $i++) {
            $x = $a[$i];
            $result[$i] = $x < 0.5 ? 2 * $x * $x : 1 - 2 * (1 - $x) * (1 - $x);
        }
        return $result;
    }

    /** @param list<float> $a */
    public static function sum(array $a): float
    {
        $sum = 0.0;
        for ($i = 0, $count = count($a); $i < $count; $i++) {
            $sum += $a[$i];
        }
        return $sum;
    }
}
