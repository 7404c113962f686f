<?php

declare(strict_types=1);

namespace Tensor\Internal;

/**
 * The functions of each element.
 *
 * @internal
 */
trait Functions
{
    public function map(callable $callback): self
    {
        return $this->like(Callback::map($this->deviceArray(), $callback(...)));
    }

    public function abs(): self
    {
        return $this->like($this->deviceArray()->abs());
    }

    public function sqrt(): self
    {
        return $this->like($this->deviceArray()->sqrt());
    }

    public function exp(): self
    {
        return $this->like($this->deviceArray()->exp());
    }

    public function expm1(): self
    {
        return $this->like($this->deviceArray()->expm1());
    }

    public function log1p(): self
    {
        return $this->like($this->deviceArray()->log1p());
    }

    public function sin(): self
    {
        return $this->like($this->deviceArray()->sin());
    }

    public function asin(): self
    {
        return $this->like($this->deviceArray()->asin());
    }

    public function cos(): self
    {
        return $this->like($this->deviceArray()->cos());
    }

    public function acos(): self
    {
        return $this->like($this->deviceArray()->acos());
    }

    public function tan(): self
    {
        return $this->like($this->deviceArray()->tan());
    }

    public function atan(): self
    {
        return $this->like($this->deviceArray()->atan());
    }

    public function floor(): self
    {
        return $this->like($this->deviceArray()->floor());
    }

    public function ceil(): self
    {
        return $this->like($this->deviceArray()->ceil());
    }

    public function negate(): self
    {
        return $this->like($this->deviceArray()->neg());
    }

    public function rad2deg(): self
    {
        return $this->like($this->deviceArray()->div(M_PI)->mul(180.0));
    }

    public function deg2rad(): self
    {
        return $this->like($this->deviceArray()->div(180.0)->mul(M_PI));
    }

    public function square(): self
    {
        $a = $this->deviceArray();
        return $this->like($a->mul($a));
    }

    public function reciprocal(): self
    {
        return $this->like(Operator::Divide->apply(Device::full($this->shape(), 1.0), $this->deviceArray()));
    }

    public function log(float $base = M_E): self
    {
        $a = $this->deviceArray();
        return $this->like(match (true) {
            $base === M_E => $a->log(),
            $base === 2.0 => $a->log2(),
            $base === 10.0 => $a->log10(),
            // PHP's own log() refuses a base that is not positive, and gives NaN for 1.
            is_nan(log(2.0, $base)) => $a->mul(NAN),
            default => $a->log()->div(log($base)),
        });
    }

    public function round(int $precision = 0): self
    {
        Check::atLeast('$precision', 0, $precision);
        return $this->map(static fn (float $x): float => round($x, $precision));
    }

    /** NaN gives 0. */
    public function sign(): self
    {
        $a = $this->deviceArray();
        return $this->like(Operator::Greater->apply($a, 0.0)->sub($a->lt(0.0)));
    }

    public function clip(float $min, float $max): self
    {
        Check::ordered($min, $max);
        return $this->clipLower($min)->clipUpper($max);
    }

    public function clipLower(float $min): self
    {
        $clipped = is_nan($min) ? $this->deviceArray() : $this->deviceArray()->maximum($min);
        if ($min > 0.0) {
            Divisor::notePositive($clipped);
        }
        return $this->like($clipped);
    }

    public function clipUpper(float $max): self
    {
        return is_nan($max) ? $this : $this->like($this->deviceArray()->minimum($max));
    }
}
