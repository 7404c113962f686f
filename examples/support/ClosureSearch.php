<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use Rindow\OpenCL\{Buffer, ClosureKernel, CommandQueue, Context, DType, Grid, Group, LocalMemory};

/**
 * The nearest-neighbour search with kernels written in PHP.
 *
 * The images lie in panels, as [panel][pixel][item], with one image for each item of a work-group. A GPU's items then
 * read neighbouring bytes. A CPU's group is one item, whose loop over neighbouring pixels the driver vectorises.
 */
final class ClosureSearch extends NearestNeighbour
{
    /** A pixel that is read once serves several sums. */
    private const IMAGES_PER_ITEM = 4;

    private readonly ClosureKernel $match;
    private readonly ClosureKernel $merge;
    private readonly int $groupSize;

    /** @param list<Buffer> $shares */
    public function __construct(Context $context, array $shares)
    {
        $this->match = new ClosureKernel(self::matchSlices(...));
        $this->merge = new ClosureKernel(self::mergeSlices(...));
        $this->groupSize = self::chooseGroupSize($context);
        parent::__construct($context, $shares);
    }

    protected function arrange(CommandQueue $queue, Buffer $share): Buffer
    {
        if ($this->groupSize === 1) {
            return $share;
        }
        $range = [$this->groupSize, self::PIXELS, self::divideUp(self::countImages($share), $this->groupSize)];
        $panels = new Buffer($queue->getContext(), (int) array_product($range), dtype: DType::uint8);
        (new ClosureKernel(self::fillPanels(...)))->run($queue, $range, [$share, $panels]);
        return $panels;
    }

    protected function start(
        CommandQueue $queue,
        Buffer $images,
        int $firstIndex,
        int $slices,
        Buffer $queries,
        Buffer $matches,
    ): void {
        $count = self::countImages($queries);
        $tiles = self::divideUp($count, self::QUERIES_PER_GROUP);
        $this->match->run($queue, [$tiles, $slices * $this->groupSize], [
            'panels' => $images,
            'firstIndex' => $firstIndex,
            'queries' => $queries,
            'tile' => LocalMemory::of([self::QUERIES_PER_GROUP, self::PIXELS], DType::uint8),
            'matches' => $matches,
        ], local: [1, $this->groupSize]);
        $this->merge->run($queue, $count, [$slices, $matches]);
    }

    /**
     * Copies one pixel. The last image fills the last panel: its copies have higher indexes, so they never win.
     *
     * @param array<int> $images
     * @param array<int> $panels
     */
    private static function fillPanels(array $images, array &$panels): void
    {
        $item = Grid::index(Grid::X);
        $items = Grid::size(Grid::X);
        $pixel = Grid::index(Grid::Y);
        $panel = Grid::index(Grid::Z);
        $image = min($panel * $items + $item, intdiv(count($images), self::PIXELS) - 1);
        $panels[($panel * self::PIXELS + $pixel) * $items + $item] = $images[$image * self::PIXELS + $pixel];
    }

    /**
     * A group compares a tile of queries (X) with a slice of the images (Y), and writes each query's best match to
     * [slice][query]. Past the last query or panel it repeats that one, which changes nothing.
     *
     * @param array<int> $panels
     * @param array<int> $queries
     * @param array<array<int>> $tile
     * @param array<int> $matches
     */
    private static function matchSlices(
        array $panels,
        int $firstIndex,
        array $queries,
        array &$tile,
        array &$matches,
    ): void {
        $item = Group::index(Grid::Y);
        $items = Group::size(Grid::Y);
        $slice = Grid::groupIndex(Grid::Y);
        $firstQuery = Grid::groupIndex(Grid::X) * self::QUERIES_PER_GROUP;
        $queryCount = intdiv(count($queries), self::PIXELS);
        $lastPanel = intdiv(count($panels), self::PIXELS * $items) - 1;

        for ($q = 0; $q < self::QUERIES_PER_GROUP; $q++) {
            $query = min($firstQuery + $q, $queryCount - 1);
            for ($pixel = $item; $pixel < self::PIXELS; $pixel += $items) {
                $tile[$q][$pixel] = $queries[$query * self::PIXELS + $pixel];
            }
        }
        Group::barrier();

        $best = array_fill(0, self::QUERIES_PER_GROUP, PHP_INT_MAX);
        $panelsPerSlice = intdiv(self::SLICE + $items - 1, $items);
        $end = min(($slice + 1) * $panelsPerSlice, $lastPanel + 1);
        for ($first = $slice * $panelsPerSlice; $first < $end; $first += self::IMAGES_PER_ITEM) {
            $distances = array_fill(0, self::IMAGES_PER_ITEM, array_fill(0, self::QUERIES_PER_GROUP, 0));
            for ($pixel = 0; $pixel < self::PIXELS; $pixel++) {
                for ($i = 0; $i < self::IMAGES_PER_ITEM; $i++) {
                    $grey = $panels[(min($first + $i, $lastPanel) * self::PIXELS + $pixel) * $items + $item];
                    for ($q = 0; $q < self::QUERIES_PER_GROUP; $q++) {
                        $difference = $grey - $tile[$q][$pixel];
                        $distances[$i][$q] += $difference * $difference;
                    }
                }
            }
            for ($i = 0; $i < self::IMAGES_PER_ITEM; $i++) {
                $index = $firstIndex + min($first + $i, $lastPanel) * $items + $item;
                for ($q = 0; $q < self::QUERIES_PER_GROUP; $q++) {
                    $best[$q] = min($best[$q], ($distances[$i][$q] << 32) | $index);
                }
            }
        }

        for ($q = 0; $q < self::QUERIES_PER_GROUP; $q++) {
            $nearest = Group::min($best[$q]);
            $query = $firstQuery + $q;
            if ($item === 0 && $query < $queryCount) {
                $matches[$slice * $queryCount + $query] = $nearest;
            }
        }
    }

    /**
     * One item for each query: it leaves the best of all slices in the first.
     *
     * @param array<int> $matches
     */
    private static function mergeSlices(int $slices, array &$matches): void
    {
        $query = Grid::index();
        $best = $matches[$query];
        for ($slice = 1; $slice < $slices; $slice++) {
            $best = min($best, $matches[$slice * Grid::size() + $query]);
        }
        $matches[$query] = $best;
    }
}
