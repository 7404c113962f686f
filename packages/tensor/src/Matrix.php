<?php

declare(strict_types=1);

namespace Tensor;

use Rindow\OpenCL\DeviceArray;
use Tensor\Exceptions\DimensionalityMismatch;
use Tensor\Exceptions\InvalidArgumentException;
use Tensor\Internal\Callback;
use Tensor\Internal\Check;
use Tensor\Internal\ColumnOperators;
use Tensor\Internal\Device;
use Tensor\Internal\Elements;
use Tensor\Internal\Functions;
use Tensor\Internal\LinearAlgebra;
use Tensor\Internal\Operator;
use Tensor\Internal\Operators;
use Tensor\Internal\RowStatistics;

/** Rows of floats, `m` by `n`. It has the interface of rubix/tensor's class. */
class Matrix extends Elements implements Tensor
{
    use ColumnOperators;
    use Functions;
    use LinearAlgebra;
    use Operators;
    use RowStatistics;

    protected int $m;
    protected int $n;

    /**
     * With $validate, an element that is no number is cast to a float; without, it is refused. A row of another length
     * than the first is refused, but without $validate a longer one is cut.
     *
     * @param array<array<mixed>> $a
     */
    public function __construct(array $a, bool $validate = true)
    {
        $this->hold($this->read($a, $validate));
    }

    /** @param array<array<mixed>> $a */
    public static function build(array $a = []): self
    {
        return new self($a);
    }

    /** @param array<array<mixed>> $a */
    public static function quick(array $a = []): self
    {
        return new self($a, false);
    }

    public static function identity(int $n): self
    {
        return self::diagonal(array_fill(0, Check::atLeast('$n', 1, $n), 1.0));
    }

    /** @param array<mixed> $elements */
    public static function diagonal(array $elements): self
    {
        $diagonal = Device::vector($elements, false);
        $n = count($elements);
        $flat = Device::full([$n * $n], 0.0);
        $flat['::' . ($n + 1)] = $diagonal;
        return self::of($flat->reshape([$n, $n]));
    }

    public static function zeros(int $m, int $n): self
    {
        return self::fill(0.0, $m, $n);
    }

    public static function ones(int $m, int $n): self
    {
        return self::fill(1.0, $m, $n);
    }

    public static function fill(float $value, int $m, int $n): self
    {
        return self::of(Device::full([self::area($m, $n)], $value)->reshape([$m, $n]));
    }

    /** Uniform from 0 to 1. */
    public static function rand(int $m, int $n): self
    {
        return Vector::rand(self::area($m, $n))->reshape($m, $n);
    }

    /** Uniform from -1 to 1. */
    public static function uniform(int $m, int $n): self
    {
        return Vector::uniform(self::area($m, $n))->reshape($m, $n);
    }

    public static function gaussian(int $m, int $n): self
    {
        return Vector::gaussian(self::area($m, $n))->reshape($m, $n);
    }

    public static function poisson(int $m, int $n, float $lambda = 1.0): self
    {
        return Vector::poisson(self::area($m, $n), $lambda)->reshape($m, $n);
    }

    /** @return array{int, int} */
    public function shape(): array
    {
        return [$this->m, $this->n];
    }

    public function m(): int
    {
        return $this->m;
    }

    public function n(): int
    {
        return $this->n;
    }

    public function isSquare(): bool
    {
        return $this->m === $this->n;
    }

    /** @return list<list<float>> */
    public function asArray(): array
    {
        /** @var list<list<float>> */
        return $this->lists();
    }

    public function offsetGet(mixed $index): Vector
    {
        return $this->row(\is_int($index) && $index >= 0 && $index < $this->m ? $index : $this->position($index));
    }

    /** @return \Generator<int, Vector> */
    public function getIterator(): \Traversable
    {
        for ($row = 0; $row < $this->m; ++$row) {
            yield Vector::part($this->deviceArray()[$row]);
        }
    }

    public function rowAsVector(int $index): Vector
    {
        return $this->offsetGet($index);
    }

    /** It is empty if there is no such column. */
    public function columnAsVector(int $index): ColumnVector
    {
        return $index >= 0 && $index < $this->n ? ColumnVector::part($this->deviceArray()->transpose()[$index])
            : new ColumnVector([]);
    }

    public function diagonalAsVector(): Vector
    {
        return Vector::part(Check::square($this)->diagonal());
    }

    /** @return list<Vector> */
    public function asVectors(): array
    {
        return iterator_to_array($this, false);
    }

    /** @return list<ColumnVector> */
    public function asColumnVectors(): array
    {
        return $this->n === 0 ? [] : array_map($this->columnAsVector(...), range(0, $this->n - 1));
    }

    public function flatten(): Vector
    {
        return Vector::of($this->deviceArray()->reshape(-1));
    }

    public function transpose(): self
    {
        return self::of($this->deviceArray()->transpose());
    }

    /** The callback takes the element, and then the carry. */
    public function reduce(callable $callback, float $initial = 0.0): float
    {
        return Callback::reduce($this->deviceArray(), $callback(...), $initial, true);
    }

    public function augmentAbove(Matrix $b): self
    {
        return $this->joined([$b, $this], $b, 0);
    }

    public function augmentBelow(Matrix $b): self
    {
        return $this->joined([$this, $b], $b, 0);
    }

    public function augmentLeft(Matrix $b): self
    {
        return $this->joined([$b, $this], $b, 1);
    }

    public function augmentRight(Matrix $b): self
    {
        return $this->joined([$this, $b], $b, 1);
    }

    /** Adds $m copies below and $n to the right. As in rubix/tensor, the result is empty unless $n is positive. */
    public function repeat(int $m, int $n): self
    {
        return $n > 0 ? self::of($this->deviceArray()->tile([max($m, 0) + 1, $n + 1])) : new self([]);
    }

    /** Every $stride-th row and column of the convolution that has this matrix's shape. */
    public function convolve(Matrix $b, int $stride = 1): self
    {
        Check::kernel($this, $b, $stride);
        $full = $b->size() === 0 ? Device::full([$this->m + $b->m, $this->n + $b->n], 0.0)
            : $this->deviceArray()->convolve($b->deviceArray(), direct: true);
        $slice = static fn (int $length, int $kernel): string => ($kernel >> 1) . ':' . (($kernel >> 1) + $length)
            . ":$stride";
        return self::part($full[$slice($this->m, $b->m) . ', ' . $slice($this->n, $b->n)]);
    }

    protected function read(array $elements, bool $casts): DeviceArray
    {
        /** @var array<array<mixed>> $elements */
        return Device::matrix($elements, $casts);
    }

    protected function hold(DeviceArray $array): void
    {
        [$this->m, $this->n] = $array->shape();
        // With no rows, lists cannot tell how many columns there are.
        if ($this->m === 0) {
            [$array, $this->n] = [Device::full([0, 0], 0.0), 0];
        }
        parent::hold($array);
    }

    protected function withMatrix(Operator $operator, Matrix $b): Matrix
    {
        if ($b->m !== $this->m || $b->n !== $this->n) {
            throw new DimensionalityMismatch("\$b must be {$this->shapeString()}, but is {$b->shapeString()}");
        }
        return $this->with($operator, $b->deviceArray());
    }

    protected function withVector(Operator $operator, Vector $b): Matrix
    {
        Check::length('$b', 'columns', $this->n, $b->n());
        Check::length('$b', 'elements', $this->n, $b->size());
        return $this->with($operator, $b->deviceArray());
    }

    protected function withColumn(Operator $operator, ColumnVector $b): Matrix
    {
        Check::length('$b', 'elements', $this->m, $b->m());
        return $this->with($operator, $b->deviceArray()->expandDims(1));
    }

    private static function area(int $m, int $n): int
    {
        $area = Check::atLeast('$m', 1, $m) * Check::atLeast('$n', 1, $n);
        return $area < PHP_INT_MAX ? $area : throw new InvalidArgumentException("\$m x \$n is too large: $m x $n");
    }

    /** @param array{Matrix, Matrix} $parts this matrix and $b, in their order */
    private function joined(array $parts, Matrix $b, int $axis): self
    {
        if ($this->m === 0) {
            return $b;
        }
        Check::length('$b', $axis === 0 ? 'columns' : 'rows', $this->shape()[1 - $axis], $b->shape()[1 - $axis]);
        return self::of(DeviceArray::concat([$parts[0]->deviceArray(), $parts[1]->deviceArray()], $axis));
    }
}
