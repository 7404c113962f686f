<?php

namespace Rindow\OpenCL\Tests\Differential;

/** At a barrier an item hands in a value, and is resumed with those of its whole group. */
final class Group
{
    public static function index(int $dimension = Grid::X): int
    {
        return WorkItem::$current->localIndex[$dimension];
    }

    public static function size(int $dimension = Grid::X): int
    {
        return WorkItem::$current->local[$dimension];
    }

    public static function barrier(): void
    {
        \Fiber::suspend(0);
    }

    public static function min(int|float $value): int|float
    {
        return min(\Fiber::suspend($value));
    }

    public static function max(int|float $value): int|float
    {
        return max(\Fiber::suspend($value));
    }

    public static function sum(int|float $value): int|float
    {
        return self::total(\Fiber::suspend($value));
    }

    public static function prefixSum(int|float $value): int|float
    {
        return self::total(array_slice(\Fiber::suspend($value), 0, WorkItem::$current->lane + 1));
    }

    /** Ints are added in halves, since only the total has to fit. */
    private static function total(array $values): int|float
    {
        if (is_float($values[0])) {
            return array_sum($values);
        }
        $low = array_sum(array_map(fn (int $value) => $value & 0xFFFFFFFF, $values));
        $high = array_sum(array_map(fn (int $value) => $value >> 32, $values)) + ($low >> 32);
        return exact($high * 2 ** 32) | $low & 0xFFFFFFFF;
    }
}
