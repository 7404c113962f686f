<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * The argument for a kernel's local pointer: scratch memory that each work-group shares.
 *
 * @strict-properties
 * @not-serializable
 */
final class LocalMemory
{
    public function __construct(int $bytes) {}

    /**
     * Room for elements of $dtype, which is checked against the parameter's type. $shape is a count, or the lengths
     * of an array's dimensions.
     *
     * @phpstan-param int|array<int> $shape
     */
    public static function of(int|array $shape, int $dtype): LocalMemory {}

    /** The size in bytes. */
    public function bytes(): int {}
}
