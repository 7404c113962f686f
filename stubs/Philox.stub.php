<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * Random numbers that depend only on a seed and a counter, so they are the same in plain PHP and in a ClosureKernel on
 * any device. Give each number a counter of its own. They are not for secrets.
 *
 * The generator is Philox4x32-10. Its key is the low and the high 32 bits of $seed, and its counter the low and the
 * high 32 bits of $counter, then 0 and 0. Its four words make two unsigned numbers, `A = w0 << 32 | w1` and
 * `B = w2 << 32 | w3`. This and the formulas below will never change.
 *
 * @strict-properties
 * @not-serializable
 */
final class Philox
{
    private function __construct() {}

    /** At least 0 and less than 1: `(A >> 11) / 2 ** 53`. */
    public static function uniform(int $seed, int $counter): float {}

    /**
     * With a mean of 0 and a deviation of 1: `sqrt(-2 * log(1 - u)) * cos(2 * M_PI * v)`, where u and v are the
     * uniform numbers of A and B. Devices agree on it within rounding.
     */
    public static function normal(int $seed, int $counter): float {}

    /** From $min to $max, both included: `$min + floor((A * 2 ** 64 + B) * ($max - $min + 1) / 2 ** 128)`, exactly. */
    public static function integer(int $seed, int $counter, int $min, int $max): int {}
}
