<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * The work-items of a ClosureKernel that share local memory and can wait for each other. The launch needs $local.
 * Outside a kernel it throws a LogicException.
 *
 * Every item of a group must reach the same call of barrier(), sum(), min(), max() or prefixSum(). Each of these is a
 * barrier. Its result is a float if any item gives a float.
 *
 * @strict-properties
 * @not-serializable
 */
final class Group
{
    private function __construct() {}

    /** The item's place in its group. */
    public static function index(int $dimension = Grid::X): int {}

    /** The launch's $local. */
    public static function size(int $dimension = Grid::X): int {}

    /** Waits for the whole group. After it, each item sees what the others wrote to local and global memory. */
    public static function barrier(): void {}

    /**
     * The total of the group's values. One of ints that does not fit an int is an ArithmeticError.
     *
     * @phpstan-impure
     * @phpstan-return ($value is int ? int : ($value is float ? float : __benevolent<int|float>))
     */
    public static function sum(int|float $value): int|float {}

    /**
     * The least of the group's values. It is NAN only if all are.
     *
     * @phpstan-impure
     * @phpstan-return ($value is int ? int : ($value is float ? float : __benevolent<int|float>))
     */
    public static function min(int|float $value): int|float {}

    /**
     * The greatest of the group's values. It is NAN only if all are.
     *
     * @phpstan-impure
     * @phpstan-return ($value is int ? int : ($value is float ? float : __benevolent<int|float>))
     */
    public static function max(int|float $value): int|float {}

    /**
     * The total of this item's value and those of the items before it, with X varying fastest. One of ints that does
     * not fit an int is an ArithmeticError.
     *
     * @phpstan-impure
     * @phpstan-return ($value is int ? int : ($value is float ? float : __benevolent<int|float>))
     */
    public static function prefixSum(int|float $value): int|float {}
}
