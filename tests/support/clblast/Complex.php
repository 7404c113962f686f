<?php

namespace Tests\CLBlast;

/** The numbers of the model, real ones too. CLBlast's classes take it as a scalar. */
final class Complex
{
    public function __construct(public readonly float $real = 0, public readonly float $imag = 0)
    {
    }

    /** The sum of $term(0) to $term($count - 1). */
    public static function sum(int $count, callable $term): self
    {
        for ($sum = new self(), $i = 0; $i < $count; $i++) {
            $sum = $sum->plus($term($i));
        }
        return $sum;
    }

    public function plus(self $other): self
    {
        return new self($this->real + $other->real, $this->imag + $other->imag);
    }

    public function times(self $other): self
    {
        return new self(
            $this->real * $other->real - $this->imag * $other->imag,
            $this->real * $other->imag + $this->imag * $other->real
        );
    }

    public function conjugate(): self
    {
        return new self($this->real, -$this->imag);
    }

    /** What BLAS takes as the absolute value. */
    public function magnitude(): float
    {
        return abs($this->real) + abs($this->imag);
    }

    public function isNear(self $other): bool
    {
        return $this->plus($other->times(new self(-1)))->magnitude() <= 1e-4 * (1 + $this->magnitude());
    }
}
