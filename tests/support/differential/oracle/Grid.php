<?php

namespace Rindow\OpenCL\Tests\Differential;

/** The oracle's own, so that it shares no fault with the extension's. */
final class Grid
{
    public const X = 0;
    public const Y = 1;
    public const Z = 2;

    public static function index(int $dimension = self::X): int
    {
        $item = WorkItem::$current;
        return $item->offset[$dimension] + $item->groupIndex[$dimension] * $item->local[$dimension]
            + $item->localIndex[$dimension];
    }

    public static function size(int $dimension = self::X): int
    {
        return WorkItem::$current->global[$dimension];
    }

    public static function groupIndex(int $dimension = self::X): int
    {
        return WorkItem::$current->groupIndex[$dimension];
    }

    public static function groupCount(int $dimension = self::X): int
    {
        return intdiv(self::size($dimension), Group::size($dimension));
    }
}
