<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * Changes an array's element in one step, so that work-items of a ClosureKernel can share it. Each method returns the
 * old value. On a device the element has 32 or 64 bits, in global or local memory. It works in plain PHP too.
 *
 * @strict-properties
 * @not-serializable
 */
final class Atomic
{
    private function __construct() {}

    /**
     * Adds $value. Integers wrap round.
     *
     * @phpstan-impure
     * @phpstan-param-out ($element is int ? ($value is int ? int : int|float) : float) $element
     * @phpstan-return ($element is int ? int : ($element is float ? float : __benevolent<int|float>))
     */
    public static function add(int|float &$element, int|float $value): int|float {}

    /**
     * Stores $value if it is less than the element.
     *
     * @phpstan-impure
     * @phpstan-param-out ($element is int ? ($value is int ? int : int|float) : float) $element
     * @phpstan-return ($element is int ? int : ($element is float ? float : __benevolent<int|float>))
     */
    public static function min(int|float &$element, int|float $value): int|float {}

    /**
     * Stores $value if it is greater than the element.
     *
     * @phpstan-impure
     * @phpstan-param-out ($element is int ? ($value is int ? int : int|float) : float) $element
     * @phpstan-return ($element is int ? int : ($element is float ? float : __benevolent<int|float>))
     */
    public static function max(int|float &$element, int|float $value): int|float {}

    /**
     * `$element &= $value`.
     *
     * @phpstan-impure
     */
    public static function and(int &$element, int $value): int {}

    /**
     * `$element |= $value`.
     *
     * @phpstan-impure
     */
    public static function or(int &$element, int $value): int {}

    /**
     * `$element ^= $value`.
     *
     * @phpstan-impure
     */
    public static function xor(int &$element, int $value): int {}

    /**
     * Stores $value.
     *
     * @phpstan-impure
     * @phpstan-param-out ($element is int ? ($value is int ? int : int|float) : float) $element
     * @phpstan-return ($element is int ? int : ($element is float ? float : __benevolent<int|float>))
     */
    public static function exchange(int|float &$element, int|float $value): int|float {}

    /**
     * Stores $value if `$element == $expected`.
     *
     * @phpstan-impure
     * @phpstan-param-out ($element is int ? ($value is int ? int : int|float) : float) $element
     * @phpstan-return ($element is int ? int : ($element is float ? float : __benevolent<int|float>))
     */
    public static function compareExchange(int|float &$element, int|float $expected, int|float $value): int|float {}
}
