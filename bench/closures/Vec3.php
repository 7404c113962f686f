<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

final class Vec3
{
    public function __construct(public readonly float $x, public readonly float $y, public readonly float $z)
    {
    }

    public function plus(self $other): self
    {
        return new self($this->x + $other->x, $this->y + $other->y, $this->z + $other->z);
    }

    public function minus(self $other): self
    {
        return new self($this->x - $other->x, $this->y - $other->y, $this->z - $other->z);
    }

    public function times(float $factor): self
    {
        return new self($this->x * $factor, $this->y * $factor, $this->z * $factor);
    }

    public function dot(self $other): float
    {
        return $this->x * $other->x + $this->y * $other->y + $this->z * $other->z;
    }

    public function normalized(): self
    {
        return $this->times(1.0 / sqrt($this->dot($this)));
    }
}
