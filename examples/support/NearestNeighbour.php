<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use InvalidArgumentException;
use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, OpenCL};

/**
 * Exact nearest-neighbour search among images that lie on the devices of a context. A subclass brings the kernels.
 *
 * A match is one int, the distance above the image's index. The smallest match is then the nearest image and, among
 * equally near ones, the first, in whatever order the matches are compared.
 */
abstract class NearestNeighbour
{
    protected const PIXELS = FashionMnist::PIXELS;
    /** The images of one work-group: few enough to stay in a CPU's cache while the tiles of queries pass by. */
    protected const SLICE = 512;
    protected const QUERIES_PER_GROUP = 8;
    protected const MATCH_BYTES = 8;
    private const GPU_GROUP_SIZE = 128;

    /** @var list<array{queue: CommandQueue, images: Buffer, first: int, slices: int}> */
    private readonly array $shares;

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
            $fitting = intdiv($devices->getInfo($i, OpenCL::CL_DEVICE_MAX_MEM_ALLOC_SIZE), self::PIXELS);
            // Whole slices, so that a share still fits when arrange() pads it.
            $size = min($size, $fitting - $fitting % self::SLICE);
        }
        return $images->upload($context, $size);
    }

    /** @param list<Buffer> $shares the images in order, in parts that the devices take in turn */
    protected function __construct(private readonly Context $context, array $shares)
    {
        $devices = $context->getDevices();
        $queues = array_map(
            fn (int $device): CommandQueue => new CommandQueue($context, $devices->getOne($device)),
            range(0, count($devices) - 1),
        );
        $placed = [];
        $first = 0;
        foreach ($shares as $i => $share) {
            $queue = $queues[$i % count($queues)];
            $count = self::countImages($share);
            $placed[] = [
                'queue' => $queue,
                'images' => $this->arrange($queue, $share),
                'first' => $first,
                'slices' => self::divideUp($count, self::SLICE),
            ];
            $first += $count;
        }
        $this->shares = $placed;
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
        foreach ($this->shares as ['queue' => $queue, 'images' => $images, 'first' => $first, 'slices' => $slices]) {
            $queries = Buffer::fromString($this->context, $pixels, DType::uint8, OpenCL::CL_MEM_READ_ONLY);
            $matches = new Buffer($this->context, $slices * $count * self::MATCH_BYTES, dtype: DType::uint64);
            $this->start($queue, $images, $first, $slices, $queries, $matches);
            $queue->flush();
            $started[] = [$queue, $matches];
        }

        $best = array_fill(0, $count, PHP_INT_MAX);
        foreach ($started as [$queue, $matches]) {
            $found = $matches->toArray($queue, 0, $count);
            $best = array_map(fn (int $a, int $b): int => min($a, $b), $best, $found);
        }
        return array_map(fn (int $match): array => ['index' => $match & 0xffffffff, 'distance' => $match >> 32], $best);
    }

    /** Queues the search of one share. $matches has room for each slice's, and will begin with each query's best. */
    abstract protected function start(
        CommandQueue $queue,
        Buffer $images,
        int $firstIndex,
        int $slices,
        Buffer $queries,
        Buffer $matches,
    ): void;

    /** A share in the layout that start() takes. */
    protected function arrange(CommandQueue $queue, Buffer $share): Buffer
    {
        return $share;
    }

    protected static function isGpu(Context $context): bool
    {
        $devices = $context->getDevices();
        // Mesa's CPU device is a GPU in software, which also ends a work-item's loops after 65,535 rounds.
        return ($devices->getInfo(0, OpenCL::CL_DEVICE_TYPE) & OpenCL::CL_DEVICE_TYPE_GPU) !== 0
            || str_contains($devices->getInfo(0, OpenCL::CL_DEVICE_NAME), 'llvmpipe');
    }

    /** A group size that every device allows. 32 KiB of local memory, OpenCL's minimum, holds the largest. */
    protected static function chooseGroupSize(Context $context): int
    {
        // A CPU runs the items of a group one after another, so a larger group would gain it nothing.
        $size = self::isGpu($context) ? self::GPU_GROUP_SIZE : 1;
        $devices = $context->getDevices();
        for ($i = 0; $i < count($devices); $i++) {
            $size = min([
                $size,
                $devices->getInfo($i, OpenCL::CL_DEVICE_MAX_WORK_GROUP_SIZE),
                ...array_slice($devices->getInfo($i, OpenCL::CL_DEVICE_MAX_WORK_ITEM_SIZES), 0, 2),
            ]);
        }
        return $size;
    }

    protected static function countImages(Buffer $pixels): int
    {
        return intdiv($pixels->bytes(), self::PIXELS);
    }

    protected static function divideUp(int $dividend, int $divisor): int
    {
        return intdiv($dividend + $divisor - 1, $divisor);
    }
}
