<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

// Imported, the built-ins are bound when this file is compiled, and the loops run faster.
use function count;

/** The algorithms of rows/sizes.txt in plain PHP. Matrices are flat lists. */
final class AlgorithmLoops
{
    /**
     * @param list<float> $a
     * @return array<int, float>
     */
    public static function cumsum(array $a): array
    {
        $result = array_fill(0, count($a), 0.0);
        $sum = 0.0;
        for ($i = 0, $count = count($a); $i < $count; $i++) {
            $result[$i] = $sum += $a[$i];
        }
        return $result;
    }

    /**
     * @param array<int|float> $a
     * @return list<int|float>
     */
    public static function above(array $a, float $bound): array
    {
        $result = [];
        foreach ($a as $value) {
            if ($value > $bound) {
                $result[] = $value;
            }
        }
        return $result;
    }

    /**
     * @param list<float> $a
     * @return list<float>
     */
    public static function sort(array $a): array
    {
        sort($a);
        return $a;
    }

    /**
     * @param non-empty-list<int> $keys
     * @param list<float> $weights
     * @return array<int, float>
     */
    public static function bincount(array $keys, array $weights): array
    {
        $sums = array_fill(0, max($keys) + 1, 0.0);
        for ($i = 0, $count = count($keys); $i < $count; $i++) {
            $sums[$keys[$i]] += $weights[$i];
        }
        return $sums;
    }

    /**
     * Of squares. The columns are copied first, so that the inner loop reads both sides in order.
     *
     * @param list<float> $a
     * @param list<float> $b
     * @return list<float>
     */
    public static function matmul(array $a, array $b): array
    {
        $side = max(1, (int) sqrt(count($a)));
        $columns = array_map(null, ...array_chunk($b, $side));
        $result = [];
        foreach (array_chunk($a, $side) as $row) {
            foreach ($columns as $column) {
                $result[] = self::dot($row, (array) $column);
            }
        }
        return $result;
    }

    /**
     * @param array<int, int|float> $a
     * @param array<int, int|float> $b
     */
    public static function dot(array $a, array $b): float
    {
        $sum = 0.0;
        for ($i = 0, $count = count($a); $i < $count; $i++) {
            $sum += $a[$i] * $b[$i];
        }
        return $sum;
    }
}
