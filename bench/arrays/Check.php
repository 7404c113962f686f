<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use RuntimeException;

/** Checks of numbers. Each throws if they are wrong. */
final class Check
{
    /**
     * They have the moments of the normal distribution, within six standard errors.
     *
     * @param list<int|float> $sample
     */
    public static function normal(array $sample): void
    {
        foreach ([1 => [0, 1], 2 => [1, 2], 3 => [0, 15], 4 => [3, 96]] as $power => [$moment, $variance]) {
            $mean = array_sum(array_map(fn ($x) => $x ** $power, $sample)) / count($sample);
            self::near("the error of moment $power", $mean - $moment, 0, 6 * sqrt($variance / count($sample)));
        }
    }

    /** The tolerance is relative above 1. */
    public static function near(string $what, int|float $value, int|float $expected, float $tolerance): void
    {
        if (!(abs($value - $expected) <= $tolerance * max(1, abs($expected)))) {
            throw new RuntimeException("$what is $value, not $expected");
        }
    }
}
