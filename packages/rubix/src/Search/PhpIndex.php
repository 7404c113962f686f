<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Search;

use Rindow\OpenCL\{CommandQueue, DeviceArray};
use Rubix\ML\Kernels\Distance\Distance;

/**
 * Calls the kernel for each pair. It serves any kernel and tiny jobs, and settles what the device leaves in doubt.
 *
 * @internal
 */
final class PhpIndex implements Index
{
    private const QUERIES_PER_BLOCK = 256;

    /** @param list<list<mixed>> $samples */
    public function __construct(public readonly array $samples, public readonly Distance $kernel)
    {
    }

    public function nearest(array $queries, int $k): iterable
    {
        $all = array_keys($this->samples);
        foreach (array_chunk($queries, self::QUERIES_PER_BLOCK) as $block) {
            yield array_map(fn (array $query): array => array_keys($this->nearestAmong($all, $query, $k)), $block);
        }
    }

    /**
     * @param list<int> $offsets at least one, ascending
     * @param list<mixed> $query
     * @return non-empty-array<int, float> the distances by offset, ascending
     */
    public function nearestAmong(array $offsets, array $query, int $k): array
    {
        [$kernel, $samples, $best, $limit] = [$this->kernel, $this->samples, [], INF];
        foreach ($offsets as $offset) {
            $distance = $kernel->compute($query, $samples[$offset]);
            if ($distance < $limit || $limit === INF) {
                $best[$offset] = is_nan($distance) ? INF : $distance;
                // Sorting a few now and then is cheaper than sorting all. PHP's sort is stable.
                if (count($best) > 2 * $k) {
                    asort($best);
                    $best = array_slice($best, 0, $k, true);
                    $limit = end($best);
                }
            }
        }
        asort($best);
        /** @var non-empty-array<int, float> */
        return array_slice($best, 0, $k, true);
    }

    public function within(float $radius, int $first, int $end, int $from, int $to): iterable
    {
        [$kernel, $samples] = [$this->kernel, $this->samples];
        for ($offset = $first; $offset < $end; $offset++) {
            [$sample, $near] = [$samples[$offset], []];
            for ($other = $from; $other < $to; $other++) {
                if ($kernel->compute($sample, $samples[$other]) <= $radius) {
                    $near[] = $other;
                }
            }
            yield $offset => $near;
        }
    }

    public function distances(array $queries): iterable
    {
        foreach ($queries as $query) {
            $distances = [];
            foreach ($this->samples as $sample) {
                $distances[] = is_nan($distance = $this->kernel->compute($query, $sample)) ? INF : $distance;
            }
            yield $distances;
        }
    }

    public function neighborGraph(int $k): array
    {
        [$all, $distances, $offsets] = [array_keys($this->samples), [], []];
        foreach ($this->samples as $offset => $sample) {
            $others = $all;
            array_splice($others, $offset, 1);
            $nearest = $this->nearestAmong($others, $sample, $k);
            [$distances[], $offsets[]] = [array_values($nearest), array_keys($nearest)];
        }
        $host = CommandQueue::host();
        return [DeviceArray::fromArray($distances, queue: $host), DeviceArray::fromArray($offsets, queue: $host)];
    }

    public function assign(array $centroids): array
    {
        [$kernel, $members, $total] = [$this->kernel, [], 0.0];
        foreach ($this->samples as $sample) {
            [$least, $nearest] = [INF, 0];
            foreach ($centroids as $cluster => $centroid) {
                if (($distance = $kernel->compute($sample, $centroid)) < $least) {
                    [$least, $nearest] = [$distance, $cluster];
                }
            }
            $members[$nearest][] = $sample;
            $total += $least;
        }
        $means = [];
        foreach ($members as $cluster => $samples) {
            foreach (array_keys($samples[0]) as $column) {
                $means[$cluster][] = array_sum(array_column($samples, $column)) / (float) count($samples);
            }
        }
        return [$means, array_map(count(...), $members), $total];
    }
}
