<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use Rindow\OpenCL\{Buffer, CommandQueue, Context, Kernel, LocalMemory, OpenCL, Program};

/** The nearest-neighbour search with the kernels of knn.cl. */
final class OpenClCSearch extends NearestNeighbour
{
    private readonly Kernel $match;
    private readonly Kernel $merge;
    private readonly int $groupSize;

    /** @param list<Buffer> $shares */
    public function __construct(Context $context, array $shares)
    {
        $program = Program::fromFile($context, __DIR__ . '/knn.cl', sprintf(
            '-DPIXELS=%d -DSLICE=%d -DQUERIES_PER_GROUP=%d %s',
            self::PIXELS,
            self::SLICE,
            self::QUERIES_PER_GROUP,
            self::isGpu($context) ? '-DIMAGES_PER_ITEM=4' : '-DIMAGES_PER_ITEM=1 -DVECTOR_SUMS',
        ));
        $this->match = $program->kernel('match_slices');
        $this->merge = $program->kernel('merge_slices');

        $size = self::chooseGroupSize($context);
        $devices = $context->getDevices();
        for ($i = 0; $i < count($devices); $i++) {
            $size = min(
                $size,
                $this->match->getWorkGroupInfo(OpenCL::CL_KERNEL_WORK_GROUP_SIZE, $devices->getOne($i)),
                $this->merge->getWorkGroupInfo(OpenCL::CL_KERNEL_WORK_GROUP_SIZE, $devices->getOne($i)),
            );
        }
        $this->groupSize = $size;
        parent::__construct($context, $shares);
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
            'images' => $images,
            'image_count' => self::countImages($images),
            'first_index' => $firstIndex,
            'queries' => $queries,
            'query_count' => $count,
            'matches' => $matches,
            'item_matches' => new LocalMemory($this->groupSize * self::QUERIES_PER_GROUP * self::MATCH_BYTES),
        ], local: [1, $this->groupSize]);
        // One group size for every query count, or drivers that compile for each size would do so again and again.
        $mergeItems = self::divideUp($count, $this->groupSize) * $this->groupSize;
        $this->merge->run($queue, $mergeItems, [$matches, $slices, $count], local: $this->groupSize);
    }
}
