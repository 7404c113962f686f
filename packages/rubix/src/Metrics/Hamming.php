<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Metrics;

use Rindow\OpenCL\DeviceArray;
use Rindow\OpenCL\Rubix\Search\Points;

/**
 * The number of features that differ, which has no error.
 *
 * @internal
 */
final class Hamming extends Categorical
{
    public function sizes(DeviceArray $coordinates): DeviceArray
    {
        // float32 would give two categories one code from 2^24 on, and the kernel tells 1 from 1.0.
        $isExact = $coordinates->lt(2 ** 24)->and($this->categoricalColumns())->all(1);
        return DeviceArray::where($isExact, $coordinates[':, 0'], NAN);
    }

    public function margins(DeviceArray $sizes): DeviceArray
    {
        return self::constant(0, $sizes);
    }

    public function estimate(Points $queries, Points $targets): DeviceArray
    {
        [$a, $b] = self::crossed($queries, $targets);
        return $a->ne($b)->astype($this->dtype)->sum(2);
    }

    /** A count is within a radius if it is within its whole part, which float32 does not round up. */
    public function toEstimate(float $distance): float
    {
        return floor($distance);
    }
}
