<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Metrics;

use Rindow\OpenCL\DeviceArray;
use Rindow\OpenCL\Rubix\Search\Points;

/**
 * Estimates the squared distance as |a|² + |b|² - 2 a·b, which is a matrix product. Its terms cancel for near points.
 *
 * @internal
 */
class Euclidean extends Metric
{
    public function sizes(DeviceArray $coordinates): DeviceArray
    {
        return $coordinates->mul($coordinates)->sum(1);
    }

    public function margins(DeviceArray $sizes): DeviceArray
    {
        // A product may add its terms one after another. The factor 8 overflows wherever an estimate could.
        $roundoff = (count($this->origin) + 32) * ($this->epsilon() + 2 * PHP_FLOAT_EPSILON);
        return $sizes->mul(8)->mul($roundoff / 8)->add($this->underflow());
    }

    public function estimate(Points $queries, Points $targets): DeviceArray
    {
        $products = $queries->coordinates->matmul($targets->coordinates->transpose());
        return $products->mul(-2)->add($targets->sizes)->add($queries->sizes[':, None']);
    }

    public function toEstimate(float $distance): float
    {
        return $distance ** 2;
    }

    public function toDistances(DeviceArray $estimates): DeviceArray
    {
        return $estimates->sqrt();
    }

    public function refined(): ?Metric
    {
        return new Minkowski($this->kernel, $this->origin, $this->device, $this->dtype);
    }
}
