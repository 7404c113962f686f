<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use InvalidArgumentException;
use Rindow\OpenCL\{Buffer, CommandQueue, Context, DeviceList, DType, Kernel, LocalMemory, OpenCL, Program};

/** Exact nearest-neighbour search among images that lie on the devices of a context. The kernels are in knn.cl. */
final class NearestNeighbour
{
    private const PIXELS = FashionMnist::PIXELS;
    /** The images of one work-group: few enough to stay in a CPU's cache while the tiles of queries pass by. */
    private const SLICE = 512;
    private const QUERIES_PER_GROUP = 8;
    private const GPU_GROUP_SIZE = 128;
    private const MATCH_BYTES = 8;

    private readonly Kernel $match;
    private readonly Kernel $merge;
    private readonly int $groupSize;
    /** @var list<CommandQueue> */
    private readonly array $queues;

    /**
     * Splits the images evenly over the devices, and further where a share would exceed the largest buffer.
     *
     * @return list<Buffer>
     */
    public static function upload(Context $context, FashionMnist $images): array
    {
        $devices = $context->getDevices();
        $size = self::divideUp($images->count, count($devices));
        for ($i = 0; $i < count($devices); $i++) {
            $size = min($size, intdiv($devices->getInfo($i, OpenCL::CL_DEVICE_MAX_MEM_ALLOC_SIZE), self::PIXELS));
        }
        $shares = [];
        foreach ($images->imageBatches($size) as $pixels) {
            $shares[] = Buffer::fromString($context, $pixels, DType::uint8, OpenCL::CL_MEM_READ_ONLY);
        }
        return $shares;
    }

    /** @param list<Buffer> $shares the images in order, in parts that the devices take in turn */
    public function __construct(private readonly Context $context, private readonly array $shares)
    {
        $devices = $context->getDevices();
        // Mesa's CPU device is a GPU in software, which also ends a work-item's loops after 65,535 rounds.
        $gpu = ($devices->getInfo(0, OpenCL::CL_DEVICE_TYPE) & OpenCL::CL_DEVICE_TYPE_GPU) !== 0
            || str_contains($devices->getInfo(0, OpenCL::CL_DEVICE_NAME), 'llvmpipe');
        $program = Program::fromFile($context, __DIR__ . '/knn.cl', sprintf(
            '-DPIXELS=%d -DSLICE=%d -DQUERIES_PER_GROUP=%d %s',
            self::PIXELS,
            self::SLICE,
            self::QUERIES_PER_GROUP,
            $gpu ? '-DIMAGES_PER_ITEM=4' : '-DIMAGES_PER_ITEM=1 -DVECTOR_SUMS',
        ));
        $this->match = $program->kernel('match_slices');
        $this->merge = $program->kernel('merge_slices');
        // A CPU runs the items of a group one after another, so a larger group would gain it nothing.
        $this->groupSize = $gpu ? $this->largestGroup($devices) : 1;
        $this->queues = array_map(
            fn (int $device): CommandQueue => new CommandQueue($context, $devices->getOne($device)),
            range(0, count($devices) - 1),
        );
    }

    /**
     * The nearest image to each query, with the squared distance. Of equally near images it is the first.
     *
     * @param string $pixels one or more images
     * @return list<array{index: int, distance: int}>
     */
    public function search(string $pixels): array
    {
        if ($pixels === '' || strlen($pixels) % self::PIXELS !== 0) {
            throw new InvalidArgumentException(
                'Queries must be one or more images of ' . self::PIXELS . ' bytes, ' . strlen($pixels) . ' bytes given'
            );
        }
        $count = intdiv(strlen($pixels), self::PIXELS);

        // Start every device before waiting for any.
        $started = [];
        $firstIndex = 0;
        foreach ($this->shares as $i => $share) {
            $queue = $this->queues[$i % count($this->queues)];
            $started[] = [$queue, $this->start($queue, $share, $firstIndex, $pixels)];
            $firstIndex += intdiv($share->bytes(), self::PIXELS);
        }

        $best = array_fill(0, $count, PHP_INT_MAX);
        foreach ($started as [$queue, $matches]) {
            $found = $matches->toArray($queue, 0, $count);
            $best = array_map(fn (int $a, int $b): int => min($a, $b), $best, $found);
        }
        return array_map(fn (int $match): array => ['index' => $match & 0xffffffff, 'distance' => $match >> 32], $best);
    }

    /** Queues the search of one share. The returned buffer will begin with each query's best match. */
    private function start(CommandQueue $queue, Buffer $share, int $firstIndex, string $pixels): Buffer
    {
        $images = intdiv($share->bytes(), self::PIXELS);
        $queries = intdiv(strlen($pixels), self::PIXELS);
        $slices = self::divideUp($images, self::SLICE);
        $tiles = self::divideUp($queries, self::QUERIES_PER_GROUP);
        $matches = new Buffer($this->context, $slices * $queries * self::MATCH_BYTES, dtype: DType::uint64);

        $this->match->run($queue, [$tiles, $slices * $this->groupSize], [
            'images' => $share,
            'image_count' => $images,
            'first_index' => $firstIndex,
            'queries' => Buffer::fromString($this->context, $pixels, DType::uint8, OpenCL::CL_MEM_READ_ONLY),
            'query_count' => $queries,
            'matches' => $matches,
            'item_matches' => new LocalMemory($this->groupSize * self::QUERIES_PER_GROUP * self::MATCH_BYTES),
        ], local: [1, $this->groupSize]);
        // One group size for every query count, or drivers that compile for each size would do so again and again.
        $mergeItems = self::divideUp($queries, $this->groupSize) * $this->groupSize;
        $this->merge->run($queue, $mergeItems, [$matches, $slices, $queries], local: $this->groupSize);
        $queue->flush();
        return $matches;
    }

    /** The group size that every device allows. 32 KiB of local memory, OpenCL's minimum, holds the largest. */
    private function largestGroup(DeviceList $devices): int
    {
        $size = self::GPU_GROUP_SIZE;
        for ($i = 0; $i < count($devices); $i++) {
            $size = min([
                $size,
                ...array_slice($devices->getInfo($i, OpenCL::CL_DEVICE_MAX_WORK_ITEM_SIZES), 0, 2),
                $this->match->getWorkGroupInfo(OpenCL::CL_KERNEL_WORK_GROUP_SIZE, $devices->getOne($i)),
                $this->merge->getWorkGroupInfo(OpenCL::CL_KERNEL_WORK_GROUP_SIZE, $devices->getOne($i)),
            ]);
        }
        return $size;
    }

    private static function divideUp(int $dividend, int $divisor): int
    {
        return intdiv($dividend + $divisor - 1, $divisor);
    }
}
