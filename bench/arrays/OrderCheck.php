<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use RuntimeException;

/** Checks results that pick or move elements, and so are exact. Each takes the results and then the inputs. */
final class OrderCheck
{
    public static function above(float $bound, Values $result, Values $a): void
    {
        $kept = 0;
        foreach (Values::blocks($a) as $start => [$block]) {
            $expected = AlgorithmLoops::above($block, $bound);
            self::that($result->slice($kept, count($expected)) === $expected, "other elements are kept from $start on");
            $kept += count($expected);
        }
        Check::near('the length', $result->count, $kept, 0);
    }

    public static function sort(Values $result, Values $a): void
    {
        Check::near('the length', $result->count, $a->count, 0);
        // A float64 holds the sum of these float32 exactly, in any order.
        Check::near('the sum', $result->sum(), $a->sum(), 0);
        $values = $sorted = $result->stretches();
        sort($sorted);
        self::that($values === $sorted, 'the elements are out of order');
    }

    public static function argsort(Values $result, Values $a): void
    {
        Check::near('the length', $result->count, $a->count, 0);
        Check::near('the sum of the indexes', $result->sum(), intdiv($a->count * ($a->count - 1), 2), 0);
        self::ascending(array_map(fn ($index): array => [$a->at((int) $index), $index], $result->stretches()));
    }

    public static function top(int $k, Values $best, Values $indexes, Values $a): void
    {
        Check::near('the length', $indexes->count, $k, 0);
        $pairs = array_map(fn ($index): array => [-$a->at((int) $index), $index], $indexes->sample());
        self::that($best->sample() === array_map(fn (array $pair) => -$pair[0], $pairs), 'an index has another value');
        self::ascending($pairs);
        [$last, $better] = [$pairs[$k - 1], 0];
        foreach (Values::blocks($a) as $start => [$block]) {
            foreach ($block !== [] && [-max($block), $start] < $last ? $block : [] as $i => $value) {
                $better += (int) ([-$value, $start + $i] < $last);
            }
        }
        Check::near('the rank of the last', $better + 1, $k, 0);
    }

    public static function median(Values $result, Values $a): void
    {
        [$median, $less, $greater] = [$result->at(0), 0, 0];
        foreach (Values::blocks($a) as [$block]) {
            foreach ($block as $value) {
                $less += (int) ($value < $median);
                $greater += (int) ($value > $median);
            }
        }
        self::that(!is_nan($median) && 2 * max($less, $greater) <= $a->count, "$less are less, and $greater greater");
    }

    /** @param list<array{int|float, int|float}> $pairs each a key and its index */
    private static function ascending(array $pairs): void
    {
        for ($i = 1; $i < count($pairs); $i++) {
            self::that($pairs[$i - 1] < $pairs[$i], "index {$pairs[$i][1]} is out of order");
        }
    }

    private static function that(bool $holds, string $fault): void
    {
        if (!$holds) {
            throw new RuntimeException($fault);
        }
    }
}
