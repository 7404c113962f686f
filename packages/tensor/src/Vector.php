<?php

declare(strict_types=1);

namespace Tensor;

use Rindow\OpenCL\DeviceArray;
use Tensor\Exceptions\InvalidArgumentException;
use Tensor\Internal\Callback;
use Tensor\Internal\Check;
use Tensor\Internal\Device;
use Tensor\Internal\Elements;
use Tensor\Internal\Functions;
use Tensor\Internal\Operator;
use Tensor\Internal\Operators;
use Tensor\Internal\Random;

/** A row of floats. It has the interface of rubix/tensor's class. */
class Vector extends Elements implements Tensor
{
    use Functions;
    use Operators;

    protected int $n;

    /**
     * With $validate, an element that is no number is cast to a float; without, it is refused.
     *
     * @param array<mixed> $a
     */
    final public function __construct(array $a, bool $validate = true)
    {
        $this->hold($this->read($a, $validate));
    }

    /**
     * @param array<mixed> $a
     * @return static
     */
    public static function build(array $a = [])
    {
        return new static($a);
    }

    /**
     * @param array<mixed> $a
     * @return static
     */
    public static function quick(array $a = [])
    {
        return new static($a, false);
    }

    public static function zeros(int $n): self
    {
        return static::fill(0.0, $n);
    }

    public static function ones(int $n): self
    {
        return static::fill(1.0, $n);
    }

    public static function fill(float $value, int $n): self
    {
        return static::of(Device::full([Check::atLeast('$n', 1, $n)], $value));
    }

    /** Uniform from 0 to 1. */
    public static function rand(int $n): self
    {
        return static::of(Random::uniform(Check::atLeast('$n', 1, $n), false));
    }

    /** Uniform from -1 to 1. */
    public static function uniform(int $n): self
    {
        return static::of(Random::uniform(Check::atLeast('$n', 1, $n), true));
    }

    public static function gaussian(int $n): self
    {
        return static::of(Random::gaussian(Check::atLeast('$n', 1, $n)));
    }

    public static function poisson(int $n, float $lambda = 1.0): self
    {
        return static::of(Random::poisson(Check::atLeast('$n', 1, $n), $lambda));
    }

    /** As PHP's range(), which includes the end. */
    public static function range(float $start, float $end, float $interval = 1.0): self
    {
        return new static(range($start, $end, $interval));
    }

    /** Each step is added to the last element, so their rounding adds up as it does in rubix/tensor. */
    public static function linspace(float $min, float $max, int $n): self
    {
        Check::ordered($min, $max);
        $step = ($max - $min) / (Check::atLeast('$n', 2, $n) - 1);
        for ($points = [], $point = $min; $n > 1; --$n, $point += $step) {
            $points[] = $point;
        }
        return new static([...$points, $max]);
    }

    public function shape(): array
    {
        return [$this->n];
    }

    public function m(): int
    {
        return 1;
    }

    public function n(): int
    {
        return $this->n;
    }

    /** @return list<float> */
    public function asArray(): array
    {
        /** @var list<float> */
        return $this->lists();
    }

    /** @return float */
    #[\ReturnTypeWillChange]
    public function offsetGet(mixed $index)
    {
        $isUsual = \is_int($index) && $index >= 0 && $index < $this->n;
        /** @var float */
        return $this->deviceArray()[$isUsual ? $index : $this->position($index)];
    }

    /** @return \ArrayIterator<int, float> */
    public function getIterator(): \Traversable
    {
        /** @var \ArrayIterator<int, float> */
        return new \ArrayIterator($this->deviceArray()->toArray());
    }

    public function asRowMatrix(): Matrix
    {
        return $this->reshape(1, $this->n);
    }

    public function asColumnMatrix(): Matrix
    {
        return $this->reshape($this->n, 1);
    }

    public function reshape(int $m, int $n): Matrix
    {
        if (min($m, $n) < 0 || $m * $n !== $this->n) {
            throw new InvalidArgumentException("\$m x \$n must make $this->n elements, but is $m x $n");
        }
        return Matrix::of($this->deviceArray()->reshape([$m, $n]));
    }

    /** @return Vector a ColumnVector for a row, and a row for a column */
    public function transpose()
    {
        return ColumnVector::of($this->deviceArray());
    }

    /** The callback takes the carry, and then the element. */
    public function reduce(callable $callback, float $initial = 0.0): float
    {
        return Callback::reduce($this->deviceArray(), $callback(...), $initial, false);
    }

    public function dot(Vector $b): float
    {
        Check::length('$b', 'elements', $this->n, $b->size());
        /** @var float */
        return $this->deviceArray()->matmul($b->deviceArray());
    }

    public function inner(Vector $b): float
    {
        return $this->dot($b);
    }

    public function outer(Vector $b): Matrix
    {
        return Matrix::of($this->deviceArray()->expandDims(1)->mul($b->deviceArray()));
    }

    public function matmul(Matrix $b): Matrix
    {
        return $this->reshape($this->m(), $this->n())->matmul($b);
    }

    /** Every $stride-th element of the full convolution. */
    public function convolve(Vector $b, int $stride = 1): self
    {
        Check::kernel($this, $b, $stride);
        $full = $b->size() === 0 ? Device::full([max(0, $this->n - 1)], 0.0)
            : $this->deviceArray()->convolve($b->deviceArray(), direct: true);
        return static::part($full["::$stride"]);
    }

    public function l1Norm(): float
    {
        return $this->abs()->sum();
    }

    public function l2Norm(): float
    {
        return sqrt($this->square()->sum());
    }

    public function pNorm(float $p = 3.0): float
    {
        if ($p <= 0.0) {
            throw new InvalidArgumentException("\$p must be positive, but is $p");
        }
        return $this->abs()->powScalar($p)->sum() ** (1.0 / $p);
    }

    public function maxNorm(): float
    {
        return $this->abs()->max();
    }

    public function sum(): float
    {
        /** @var float */
        return $this->deviceArray()->sum();
    }

    public function product(): float
    {
        /** @var float */
        return $this->deviceArray()->prod();
    }

    public function min(): float
    {
        return (float) $this->nonEmpty()->min();
    }

    public function max(): float
    {
        return (float) $this->nonEmpty()->max();
    }

    public function mean(): float
    {
        return $this->sum() / $this->n;
    }

    public function median(): float
    {
        return $this->nonEmpty()->median();
    }

    public function quantile(float $q): float
    {
        return $this->nonEmpty()->quantile(Check::fraction($q));
    }

    /** @param float|null $mean */
    public function variance(mixed $mean = null): float
    {
        return $this->subtractScalar($mean ?? $this->mean())->square()->mean();
    }

    protected function read(array $elements, bool $casts): DeviceArray
    {
        return Device::vector($elements, $casts);
    }

    protected function hold(DeviceArray $array): void
    {
        parent::hold($array);
        $this->n = $array->size();
    }

    protected function withVector(Operator $operator, Vector $b): Vector
    {
        Check::length('$b', 'elements', $this->n, $b->n);
        return $this->with($operator, $b->deviceArray());
    }

    protected function withColumn(Operator $operator, ColumnVector $b): Vector
    {
        return $this->withVector($operator, $b);
    }

    protected function withMatrix(Operator $operator, Matrix $b): Matrix
    {
        Check::length('$b', 'columns', $this->n, $b->n());
        return Matrix::of($operator->apply($this->deviceArray(), $b->deviceArray()));
    }
}
