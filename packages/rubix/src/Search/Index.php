<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Search;

use Rindow\OpenCL\DeviceArray;

/**
 * Samples, and the questions that estimators ask about their distances. A distance that is NaN counts as infinite.
 *
 * @internal
 */
interface Index
{
    /**
     * The offsets of the $k samples nearest to each query, in any order and in blocks of queries. They are exactly
     * those that the kernel gives, and of equally near samples the first.
     *
     * @param list<list<mixed>> $queries
     * @return iterable<list<non-empty-list<int>>>
     */
    public function nearest(array $queries, int $k): iterable;

    /**
     * For each sample from $first up to $end, the offsets of those from $from up to $to that are within the radius,
     * exactly as the kernel has it.
     *
     * @return iterable<int, list<int>> keyed by the sample's offset
     */
    public function within(float $radius, int $first, int $end, int $from, int $to): iterable;

    /**
     * The distances of each query to all samples, up to rounding.
     *
     * @param list<list<mixed>> $queries
     * @return iterable<list<float>>
     */
    public function distances(array $queries): iterable;

    /**
     * The distances to the $k nearest other samples of each, which ascend, and their offsets. Both are up to rounding.
     *
     * @return array{DeviceArray, DeviceArray}
     */
    public function neighborGraph(int $k): array;

    /**
     * Gives each sample to its nearest centroid.
     *
     * @param list<list<int|float>> $centroids
     * @return array{array<int, list<float>>, array<int, int>, float} the mean and the count of each cluster that has
     *     samples, and the sum of the distances
     */
    public function assign(array $centroids): array;
}
