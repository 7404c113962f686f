<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** Checks transforms and convolutions by their definitions. Each takes the result and then the inputs. */
final class SignalCheck
{
    private const BIN = 12345;
    private const PLACES = 16;

    /** The result has the two parts of each element in turn. */
    public static function transform(Values $result, Values $a): void
    {
        Check::near('the length', $result->count, 2 * (intdiv($a->count, 2) + 1), 0);
        [$bin, $real, $imag] = [self::BIN % intdiv($result->count, 2), 0.0, 0.0];
        foreach (Values::blocks($a) as $start => [$block]) {
            foreach ($block as $at => $sample) {
                $angle = -2 * M_PI * (($start + $at) * $bin % $a->count) / $a->count;
                $real += $sample * cos($angle);
                $imag += $sample * sin($angle);
            }
        }
        $error = hypot($result->at(2 * $bin) - $real, $result->at(2 * $bin + 1) - $imag);
        Check::near('the error of a frequency', $error / $a->count, 0, 2e-7);
    }

    /** Its mode is 'valid'. */
    public static function convolution(Values $result, Values $a, Values $kernel): void
    {
        Check::near('the length', $result->count, $a->count - $kernel->count + 1, 0);
        $taps = array_reverse($kernel->slice(0, $kernel->count));
        for ($place = 0; $place <= self::PLACES; $place++) {
            $at = intdiv(($result->count - 1) * $place, self::PLACES);
            $terms = array_map(fn ($x, $tap) => $x * $tap, $a->slice($at, $kernel->count), $taps);
            Check::near('a sum', $result->at($at), array_sum($terms), 2e-5);
        }
    }
}
