<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Metrics;

use Rindow\OpenCL\DeviceArray;
use Rindow\OpenCL\Rubix\Search\Points;

/**
 * The sum of each feature's difference over its magnitudes.
 *
 * @internal
 */
final class Canberra extends Ratio
{
    public function sizes(DeviceArray $coordinates): DeviceArray
    {
        return $coordinates->abs()->sum(1)->mul(2);
    }

    public function margins(DeviceArray $sizes): DeviceArray
    {
        return self::constant($this->roundoff() * count($this->origin), $sizes);
    }

    public function estimate(Points $queries, Points $targets): DeviceArray
    {
        [$a, $b] = self::crossed($queries, $targets);
        return self::quotient($a->sub($b)->abs(), $a->abs()->add($b->abs()))->sum(2);
    }
}
