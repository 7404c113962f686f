<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Metrics;

use Rindow\OpenCL\DeviceArray;
use Rindow\OpenCL\Rubix\Search\Points;
use Rubix\ML\Kernels\Distance as Kernels;

/**
 * A norm of the difference, of any order.
 *
 * @internal
 */
final class Minkowski extends Metric
{
    public function sizes(DeviceArray $coordinates): DeviceArray
    {
        return $this->norms($coordinates->mul(2), 1);
    }

    public function margins(DeviceArray $sizes): DeviceArray
    {
        $root = $this->kernel instanceof Kernels\Diagonal ? 1 : 1 / $this->order();
        return $sizes->mul($this->roundoff())->add($this->underflow() ** $root);
    }

    public function estimate(Points $queries, Points $targets): DeviceArray
    {
        [$a, $b] = self::crossed($queries, $targets);
        return $this->norms($a->sub($b), 2);
    }

    private function order(): float
    {
        return match ($this->kernel::class) {
            Kernels\Manhattan::class => 1,
            Kernels\Euclidean::class => 2,
            Kernels\Diagonal::class => INF,
            default => $this->parameter('lambda'),
        };
    }

    private function norms(DeviceArray $vectors, int $axis): DeviceArray
    {
        $order = $this->order();
        /** @var DeviceArray */
        return match (true) {
            $order === 1.0 => $vectors->abs()->sum($axis),
            // The library's Minkowski kernel takes no limit for an infinite order.
            $this->kernel instanceof Kernels\Diagonal => $vectors->abs()->max($axis),
            default => $vectors->abs()->pow($order)->sum($axis)->pow(1 / $order),
        };
    }
}
