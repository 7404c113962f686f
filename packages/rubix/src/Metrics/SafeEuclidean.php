<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Metrics;

use Rindow\OpenCL\DeviceArray;
use Rindow\OpenCL\Rubix\Search\Points;

/**
 * The Euclidean distance over the features that both samples have, scaled up to all features.
 *
 * @internal
 */
final class SafeEuclidean extends Metric
{
    public function sizes(DeviceArray $coordinates): DeviceArray
    {
        $present = DeviceArray::where($coordinates->isNan(), 0, $coordinates);
        return $present->mul($present)->sum(1)->mul(4 * count($this->origin))->sqrt();
    }

    public function margins(DeviceArray $sizes): DeviceArray
    {
        return $sizes->mul($this->roundoff())->add(sqrt($this->underflow() * count($this->origin)));
    }

    public function estimate(Points $queries, Points $targets): DeviceArray
    {
        [$a, $b] = self::crossed($queries, $targets);
        return $this->meanOfPresent($a->sub($b)->pow(2))->mul(count($this->origin))->sqrt();
    }
}
