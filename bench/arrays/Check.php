<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use RuntimeException;

/** Makes the checks of rows. Each takes the Values of the result and then of the inputs, and throws if it is wrong. */
final class Check
{
    /** A sample of the result is what $loop gives for the same sample of the inputs. */
    public static function elementwise(Closure $loop): Closure
    {
        return static function (Values $result, Values ...$inputs) use ($loop): void {
            self::near('the length', $result->count, $inputs[0]->count, 0);
            $expected = $loop(...array_map(fn (Values $input): array => $input->sample(), $inputs));
            foreach ($result->sample() as $i => $value) {
                self::near('an element', $value, $expected[$i], 1e-4);
            }
        };
    }

    /** The result is the sum of what $loop gives for each block of the inputs. */
    public static function total(Closure $loop): Closure
    {
        return static function (Values $result, Values ...$inputs) use ($loop): void {
            $expected = 0.0;
            foreach (Values::blocks(...$inputs) as $blocks) {
                $expected += $loop(...$blocks);
            }
            self::near('the sum', $result->at(0), $expected, 1e-5);
        };
    }

    /** A sample has the moments of the normal distribution, within six standard errors. */
    public static function normal(int $count): Closure
    {
        return static function (Values $result) use ($count): void {
            self::near('the length', $result->count, $count, 0);
            $sample = $result->sample();
            foreach ([1 => [0, 1], 2 => [1, 2], 3 => [0, 15], 4 => [3, 96]] as $power => [$moment, $variance]) {
                $mean = array_sum(array_map(fn ($x) => $x ** $power, $sample)) / count($sample);
                self::near("the error of moment $power", $mean - $moment, 0, 6 * sqrt($variance / count($sample)));
            }
        };
    }

    /** The tolerance is relative above 1. */
    public static function near(string $what, int|float $value, int|float $expected, float $tolerance): void
    {
        if (!(abs($value - $expected) <= $tolerance * max(1, abs($expected)))) {
            throw new RuntimeException("$what is $value, not $expected");
        }
    }
}
