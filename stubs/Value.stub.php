<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * A kernel argument with an explicit type, for a struct, or for a typedef in a program that has no source.
 *
 * @strict-properties
 * @not-serializable
 */
final class Value
{
    private function __construct() {}

    /**
     * A number, or a vector of 2, 3, 4, 8 or 16 numbers, stored as $dtype. The keys x, y, z and w, or indexes, name the
     * components; an array with other keys is taken in order.
     *
     * @phpstan-param int|float|bool|array<mixed> $value
     */
    public static function of(int|float|bool|array $value, int $dtype): Value {}

    /** The bytes of a struct, as pack() makes them, padding included. */
    public static function bytes(string $raw): Value {}
}
