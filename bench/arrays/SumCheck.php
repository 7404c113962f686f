<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** Checks running sums, sums by key and products. Each takes the results and then the inputs. */
final class SumCheck
{
    private const TOLERANCE = 2e-5;
    private const RIVALS = 32768;
    private const GRID = 32;

    public static function cumsum(Values $result, Values $a): void
    {
        Check::near('the length', $result->count, $a->count, 0);
        $before = 0.0;
        foreach (Values::blocks($a) as $start => [$block]) {
            // A place that moves from block to block, so that every lane is met.
            $inside = $start % 1021 % count($block);
            $expected = $before + array_sum(array_slice($block, 0, $inside + 1));
            Check::near('a running sum', $result->at($start + $inside), $expected, self::TOLERANCE);
            $before += array_sum($block);
            Check::near('a running sum', $result->at($start + count($block) - 1), $before, self::TOLERANCE);
        }
    }

    public static function bincount(Values $result, Values $keys, Values $weights): void
    {
        $sums = self::sumsByKey($keys, $weights);
        self::all('a sum', $result, array_replace(array_fill(0, (int) array_key_last($sums) + 1, 0.0), $sums));
    }

    public static function groupBy(Values $groups, Values $result, Values $keys, Values $values): void
    {
        $sums = self::sumsByKey($keys, $values);
        self::all('a key', $groups, array_keys($sums), 0);
        self::all('a sum', $result, $sums);
    }

    public static function unique(Values $distinct, Values $result, Values $keys): void
    {
        $counts = [];
        foreach (Values::blocks($keys) as [$block]) {
            foreach ($block as $key) {
                $counts[(int) $key] = ($counts[(int) $key] ?? 0) + 1;
            }
        }
        ksort($counts);
        self::all('a key', $distinct, array_keys($counts), 0);
        self::all('a count', $result, $counts, 0);
    }

    /** The rows found are the best of themselves and a sample of the others. */
    public static function search(int $k, Values $found, Values $rows, Values $query): void
    {
        [$width, $vector, $scores] = [$query->count, $query->sample(), []];
        $count = intdiv($rows->count, $width);
        foreach ([...$found->sample(), ...range(0, $count - 1, intdiv($count, self::RIVALS) | 1)] as $row) {
            $scores[(int) $row] = AlgorithmLoops::dot($rows->slice((int) $row * $width, $width), $vector);
        }
        $own = array_map(fn ($row): float => $scores[(int) $row], array_unique($found->sample()));
        rsort($scores);
        self::all('a score', Values::of(array_values($own)), array_slice($scores, 0, $k), 2e-6);
    }

    /** The sum of every row, and the elements at a grid of places. */
    public static function matmul(Values $result, Values $a, Values $b): void
    {
        Check::near('the length', $result->count, $a->count, 0);
        $side = (int) sqrt($a->count);
        $row = fn (Values $matrix, int $i): array => $matrix->slice($i * $side, $side);
        $all = range(0, $side - 1);
        $sums = array_map(fn (int $i) => array_sum($row($b, $i)), $all);
        foreach ($all as $i) {
            $expected = AlgorithmLoops::dot($row($a, $i), $sums);
            Check::near("the sum of row $i", array_sum($row($result, $i)), $expected, self::TOLERANCE);
        }
        $some = [...range(0, $side - 1, intdiv($side, self::GRID) | 1), $side - 1];
        foreach ($some as $j) {
            $column = array_map(fn (int $i) => $b->at($i * $side + $j), $all);
            foreach ($some as $i) {
                $expected = AlgorithmLoops::dot($row($a, $i), $column);
                Check::near("element $i, $j", $result->at($i * $side + $j), $expected, self::TOLERANCE);
            }
        }
    }

    /** @return array<int, float> by ascending key, of values that are all positive */
    private static function sumsByKey(Values $keys, Values $values): array
    {
        $sums = [];
        foreach (Values::blocks($keys, $values) as [$keyBlock, $block]) {
            /** @var non-empty-list<int> $keyBlock */
            $sums += array_fill(0, max($keyBlock) + 1, 0.0);
            foreach ($keyBlock as $i => $key) {
                $sums[$key] += $block[$i];
            }
        }
        return array_filter($sums);
    }

    /** @param array<int|float> $expected */
    private static function all(string $what, Values $result, array $expected, float $tolerance = self::TOLERANCE): void
    {
        Check::near('the length', $result->count, count($expected), 0);
        foreach (array_values($expected) as $i => $value) {
            Check::near($what, $result->at($i), $value, $tolerance);
        }
    }
}
