<?php

namespace Rindow\OpenCL\Tests\Differential;

final class WorkItem
{
    public static self $current;
    public int $barriersPassed = 0;

    /** $lane is its place in the group, with X varying fastest. The arrays have three entries. */
    public function __construct(
        public readonly int $lane,
        public readonly array $groupIndex,
        public readonly array $localIndex,
        public readonly array $global,
        public readonly array $local,
        public readonly array $offset,
    ) {
    }

    /** @return iterable<list<self>> */
    public static function groupsOf(Launch $launch): iterable
    {
        [$global, $local] = [$launch->global + [1, 1, 1], ($launch->local ?? []) + [1, 1, 1]];
        foreach (self::places(array_map(intdiv(...), $global, $local)) as $groupIndex) {
            $items = [];
            foreach (self::places($local) as $lane => $localIndex) {
                $items[] = new self($lane, $groupIndex, $localIndex, $global, $local, $launch->offset + [0, 0, 0]);
            }
            yield $items;
        }
    }

    private static function places(array $sizes): iterable
    {
        [$width, $height] = $sizes;
        for ($flat = 0; $flat < array_product($sizes); $flat++) {
            yield [$flat % $width, intdiv($flat, $width) % $height, intdiv($flat, $width * $height)];
        }
    }
}
