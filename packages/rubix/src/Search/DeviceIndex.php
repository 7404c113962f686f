<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Search;

use Generator;
use Rindow\OpenCL\{DeviceArray, DType};
use Rindow\OpenCL\Rubix\Metrics\Metric;
use Rindow\OpenCL\Rubix\Support\Device;

/**
 * Goes through the distance matrix in blocks of rows, so that only one block is in memory at a time.
 *
 * @internal
 */
final class DeviceIndex implements Index
{
    /** The samples less the metric's origin, if the points are something else. */
    private ?DeviceArray $centred = null;

    private function __construct(private readonly PhpIndex $exact, private readonly Points $points)
    {
    }

    /** Null if the kernel or the samples do not suit the device. */
    public static function of(PhpIndex $exact, Device $device, ?int $dtype): ?self
    {
        $metric = Metric::of($exact->kernel, $exact->samples, $device, $dtype);
        for (; $metric !== null; $metric = $metric->widened()) {
            if ($points = Points::of($metric, $exact->samples)) {
                return new self($exact, $points);
            }
        }
        return null;
    }

    public function nearest(array $queries, int $k): iterable
    {
        foreach ($this->blocksOf($queries) as $block) {
            if ($k === $this->points->count()) {
                yield array_fill(0, count($block), range(0, $k - 1));
            } elseif ($points = Points::of($this->points->metric, $block)) {
                yield $this->nearestTo($points, $k);
            } else {
                yield from $this->exact->nearest($block, $k);
            }
        }
    }

    public function within(float $radius, int $first, int $end, int $from, int $to): iterable
    {
        $targets = $this->points->slice($from, $to);
        foreach ($this->pairsOf($this->points->slice($first, $end), $targets) as $pairs) {
            yield from $pairs->within($radius);
        }
    }

    public function distances(array $queries): iterable
    {
        foreach ($this->blocksOf($queries) as $block) {
            $points = Points::of($this->points->metric, $block);
            /** @var iterable<list<float>> $rows */
            $rows = $points
                ? (new Pairs($points, $this->points, $this->exact->kernel))->distances()->toArray()
                : $this->exact->distances($block);
            yield from $rows;
        }
    }

    public function neighborGraph(int $k): array
    {
        $distances = $offsets = [];
        $all = DeviceArray::arange($this->points->count(), queue: $this->points->metric->device->queue);
        foreach ($this->pairsOf($this->points, $this->points) as $first => $pairs) {
            $block = $pairs->distances();
            $others = DeviceArray::where($all["$first:" . ($first + count($block)) . ', None']->eq($all), INF, $block);
            [$distances[], $offsets[]] = $others->topK($k, largest: false);
        }
        return [DeviceArray::concat($distances), DeviceArray::concat($offsets)];
    }

    public function assign(array $centroids): array
    {
        $metric = $this->points->metric;
        $targets = Points::of($metric, $centroids);
        if ($targets === null) {
            return $this->exact->assign($centroids);
        }
        $this->centred ??= $metric->onlyCentres()
            ? $this->points->coordinates
            : $metric->device->storedMatrix($this->exact->samples, $metric->origin);
        [$queue, $wide] = [$metric->device->queue, $metric->device->widestFloat];
        $clusters = DeviceArray::arange(count($centroids), queue: $queue)[':, None'];
        [$sums, $counts] = [DeviceArray::zeros(1, $wide, $queue), DeviceArray::zeros(1, DType::int64, $queue)];
        $total = 0.0;
        foreach ($this->pairsOf($this->points, $targets) as $first => $pairs) {
            [$least, $nearest] = $pairs->distances()->topK(1, largest: false);
            $members = $clusters->eq($nearest->flatten())->evaluate();
            $rows = $this->centred["$first:" . ($first + count($least))];
            $sums = $members->astype($rows->dtype())->matmul($rows)->astype($wide)->add($sums)->evaluate();
            $counts = $members->sum(1)->add($counts)->evaluate();
            $total += $least->astype($wide)->sum();
        }
        /** @var array{list<list<float>>, list<int>} $lists */
        $lists = [$sums->toArray(), $counts->toArray()];
        [$means, $counts] = [[], array_filter($lists[1])];
        foreach ($counts as $cluster => $count) {
            foreach ($metric->origin as $column => $part) {
                $means[$cluster][] = $part + $lists[0][$cluster][$column] / $count;
            }
        }
        return [$means, $counts, $total];
    }

    /** @return list<non-empty-list<int>> */
    private function nearestTo(Points $queries, int $k): array
    {
        [$nearest, $doubts] = (new Pairs($queries, $this->points, $this->exact->kernel))->probablyNearest($k);
        if ($doubts !== []) {
            $unsure = $queries->take($doubts);
            foreach ((new Pairs($unsure, $this->points, $this->exact->kernel))->candidates($k) as $at => $offsets) {
                $nearest[$doubts[$at]] = array_keys($this->exact->nearestAmong($offsets, $unsure->samples[$at], $k));
            }
        }
        return $nearest;
    }

    /**
     * @param list<list<mixed>> $queries
     * @return list<list<list<mixed>>>
     */
    private function blocksOf(array $queries): array
    {
        $length = max(1, ...$this->points->coordinates->shape());
        return array_chunk($queries, $this->points->metric->device->rowsPerBlock($length));
    }

    /** @return Generator<int, Pairs> keyed by the first query of each block */
    private function pairsOf(Points $queries, Points $targets): Generator
    {
        $rows = $targets->metric->device->rowsPerBlock($targets->count());
        for ($first = 0; $first < $queries->count(); $first += $rows) {
            yield $first => new Pairs($queries->slice($first, $first + $rows), $targets, $this->exact->kernel);
        }
    }
}
