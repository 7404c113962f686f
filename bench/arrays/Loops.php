<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

// Imported, the built-ins are bound when this file is compiled, and the loops run faster.
use function cos;
use function count;
use function exp;
use function log;
use function mt_rand;
use function sin;
use function sqrt;
use function tanh;

/** The work of ExpressionRows and rows/sizes.txt in plain PHP. */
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
     * @param list<float> $spot
     * @param list<float> $strike
     * @param list<float> $years
     * @return array<int, float>
     */
    public static function price(array $spot, array $strike, array $years): array
    {
        $result = array_fill(0, count($spot), 0.0);
        for ($i = 0, $count = count($spot); $i < $count; $i++) {
            $spread = 0.3 * sqrt($years[$i]);
            $d1 = (log($spot[$i] / $strike[$i]) + 0.065 * $years[$i]) / $spread;
            $result[$i] = $spot[$i] * (0.5 + 0.5 * tanh(0.8 * $d1))
                - $strike[$i] * exp(-0.02 * $years[$i]) * (0.5 + 0.5 * tanh(0.8 * ($d1 - $spread)));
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

    /**
     * @param list<float> $a
     * @param list<float> $b
     */
    public static function distance(array $a, array $b): float
    {
        $sum = 0.0;
        for ($i = 0, $count = count($a); $i < $count; $i++) {
            $difference = $a[$i] - $b[$i];
            $sum += $difference * $difference;
        }
        return $sum;
    }

    /** @return array<int, float> an even $count of them, by Box and Muller's method */
    public static function normal(int $count): array
    {
        $result = array_fill(0, $count, 0.0);
        for ($i = 0; $i < $count; $i += 2) {
            $radius = sqrt(-2.0 * log((mt_rand() + 1) / 2147483648.0));
            $angle = mt_rand() * (\M_PI / 1073741824.0);
            $result[$i] = $radius * cos($angle);
            $result[$i + 1] = $radius * sin($angle);
        }
        return $result;
    }
}
