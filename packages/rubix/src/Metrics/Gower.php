<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Metrics;

use Rindow\OpenCL\DeviceArray;
use Rindow\OpenCL\Rubix\Search\Points;

/**
 * The mean difference over the features that both samples have. Categories differ by 0 or 1.
 *
 * @internal
 */
final class Gower extends Categorical
{
    public function sizes(DeviceArray $coordinates): DeviceArray
    {
        $terms = $this->terms($coordinates->mul(2));
        return DeviceArray::where($terms->isNan(), 0, $terms)->max(1)->mul(count($this->origin));
    }

    public function margins(DeviceArray $sizes): DeviceArray
    {
        $ofCategories = in_array(true, $this->categoricalColumns(), true) ? $this->roundoff() : 0;
        $underflow = $this->underflow() * max(1, 1 / $this->parameter('range'));
        return $sizes->mul($this->roundoff() / count($this->origin))->add($ofCategories + $underflow);
    }

    public function estimate(Points $queries, Points $targets): DeviceArray
    {
        [$a, $b] = self::crossed($queries, $targets);
        return $this->meanOfPresent($this->terms($a->sub($b)));
    }

    private function terms(DeviceArray $differences): DeviceArray
    {
        [$sizes, $range] = [$differences->abs(), $this->parameter('range')];
        return DeviceArray::where($this->categoricalColumns(), $sizes->minimum(1), $sizes->div($range));
    }
}
