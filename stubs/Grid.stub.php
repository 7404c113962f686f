<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * Where a work-item of a ClosureKernel stands in the whole range. Outside a kernel it throws a LogicException.
 * X varies fastest. A dimension that the range does not have gives an index of 0 and a size of 1.
 *
 * @strict-properties
 * @not-serializable
 */
final class Grid
{
    /** @var int */
    public const X = 0;
    /** @var int */
    public const Y = 1;
    /** @var int */
    public const Z = 2;

    private function __construct() {}

    /** The item's place in the range, with the launch's $offset added. */
    public static function index(int $dimension = Grid::X): int {}

    /** The launch's $global. */
    public static function size(int $dimension = Grid::X): int {}

    /** Which group the item is in, from 0 whatever the $offset. The launch needs $local. */
    public static function groupIndex(int $dimension = Grid::X): int {}

    /** How many groups there are. The launch needs $local. */
    public static function groupCount(int $dimension = Grid::X): int {}

    /** The body of each Fiber of ClosureKernel::simulate(). */
    private static function runItems(): void {}

    /** The error handler of ClosureKernel::simulate(). */
    private static function handleError(int $level, string $message, string $file, int $line): bool {}
}
