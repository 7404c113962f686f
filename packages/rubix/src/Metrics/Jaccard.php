<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Metrics;

use Rindow\OpenCL\DeviceArray;
use Rindow\OpenCL\Rubix\Search\Points;

/**
 * One less the sum of the minima over that of the maxima. Both follow from the Manhattan distance.
 *
 * @internal
 */
final class Jaccard extends Ratio
{
    /** With negative features the divisor can cancel, and then no margin holds. */
    public function sizes(DeviceArray $coordinates): DeviceArray
    {
        return DeviceArray::where($coordinates->lt(0), NAN, $coordinates)->sum(1)->mul(4);
    }

    public function margins(DeviceArray $sizes): DeviceArray
    {
        return self::constant($this->roundoff(), $sizes);
    }

    public function estimate(Points $queries, Points $targets): DeviceArray
    {
        [$a, $b] = self::crossed($queries, $targets);
        $differences = $a->sub($b)->abs()->sum(2);
        $totals = $queries->sizes[':, None']->div(4)->add($targets->sizes->div(4));
        return self::quotient($differences->mul(2), $totals->add($differences));
    }
}
