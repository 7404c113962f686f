<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

// Imported, the built-ins are bound when this file is compiled, and the loops run faster.
use function count;

/** The work of AlgorithmRows in plain PHP. Matrices are flat lists. */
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
     * @param list<float> $a
     * @return list<int>
     */
    public static function argsort(array $a): array
    {
        asort($a);
        return array_keys($a);
    }

    /**
     * @param array<float> $a
     * @return array{list<float>, list<int>}
     */
    public static function top(array $a, int $k): array
    {
        [$best, $least] = [[], -INF];
        foreach ($a as $i => $value) {
            if ($value > $least) {
                $best[$i] = $value;
                arsort($best);
                $best = array_slice($best, 0, $k, true);
                $least = count($best) === $k ? end($best) : -INF;
            }
        }
        return [array_values($best), array_keys($best)];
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
     * @param array<float> $rows
     * @param array<float> $query
     * @return list<int>
     */
    public static function search(array $rows, array $query, int $k): array
    {
        $scores = [];
        for ($start = 0, $width = count($query), $count = count($rows); $start < $count; $start += $width) {
            $sum = 0.0;
            for ($i = 0; $i < $width; $i++) {
                $sum += $rows[$start + $i] * $query[$i];
            }
            $scores[] = $sum;
        }
        return self::top($scores, $k)[1];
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
