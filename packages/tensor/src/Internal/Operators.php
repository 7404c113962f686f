<?php

declare(strict_types=1);

namespace Tensor\Internal;

use Tensor\ColumnVector;
use Tensor\Exceptions\InvalidArgumentException;
use Tensor\Matrix;
use Tensor\Vector;

/**
 * The methods of arithmetic and comparison, which differ only in their Operator and in the kind of their operand.
 *
 * @internal
 */
trait Operators
{
    /** @return ($b is Matrix ? Matrix : self) */
    public function multiply(mixed $b)
    {
        return $this->withAny(Operator::Multiply, $b);
    }

    /** @return ($b is Matrix ? Matrix : self) */
    public function divide(mixed $b)
    {
        return $this->withAny(Operator::Divide, $b);
    }

    /** @return ($b is Matrix ? Matrix : self) */
    public function add(mixed $b)
    {
        return $this->withAny(Operator::Add, $b);
    }

    /** @return ($b is Matrix ? Matrix : self) */
    public function subtract(mixed $b)
    {
        return $this->withAny(Operator::Subtract, $b);
    }

    /** @return ($b is Matrix ? Matrix : self) */
    public function pow(mixed $b)
    {
        return $this->withAny(Operator::Pow, $b);
    }

    /** @return ($b is Matrix ? Matrix : self) */
    public function mod(mixed $b)
    {
        return $this->withAny(Operator::Mod, $b);
    }

    /** @return ($b is Matrix ? Matrix : self) */
    public function equal(mixed $b)
    {
        return $this->withAny(Operator::Equal, $b);
    }

    /** @return ($b is Matrix ? Matrix : self) */
    public function notEqual(mixed $b)
    {
        return $this->withAny(Operator::NotEqual, $b);
    }

    /** @return ($b is Matrix ? Matrix : self) */
    public function greater(mixed $b)
    {
        return $this->withAny(Operator::Greater, $b);
    }

    /** @return ($b is Matrix ? Matrix : self) */
    public function greaterEqual(mixed $b)
    {
        return $this->withAny(Operator::GreaterEqual, $b);
    }

    /** @return ($b is Matrix ? Matrix : self) */
    public function less(mixed $b)
    {
        return $this->withAny(Operator::Less, $b);
    }

    /** @return ($b is Matrix ? Matrix : self) */
    public function lessEqual(mixed $b)
    {
        return $this->withAny(Operator::LessEqual, $b);
    }

    public function multiplyScalar(float $b): self
    {
        return $this->with(Operator::Multiply, $b);
    }

    public function divideScalar(float $b): self
    {
        return $this->with(Operator::Divide, $b);
    }

    public function addScalar(float $b): self
    {
        return $this->with(Operator::Add, $b);
    }

    public function subtractScalar(float $b): self
    {
        return $this->with(Operator::Subtract, $b);
    }

    public function powScalar(float $b): self
    {
        return $this->with(Operator::Pow, $b);
    }

    public function modScalar(float $b): self
    {
        return $this->with(Operator::Mod, $b);
    }

    public function equalScalar(float $b): self
    {
        return $this->with(Operator::Equal, $b);
    }

    public function notEqualScalar(float $b): self
    {
        return $this->with(Operator::NotEqual, $b);
    }

    public function greaterScalar(float $b): self
    {
        return $this->with(Operator::Greater, $b);
    }

    public function greaterEqualScalar(float $b): self
    {
        return $this->with(Operator::GreaterEqual, $b);
    }

    public function lessScalar(float $b): self
    {
        return $this->with(Operator::Less, $b);
    }

    public function lessEqualScalar(float $b): self
    {
        return $this->with(Operator::LessEqual, $b);
    }

    public function multiplyVector(Vector $b): self
    {
        return $this->withVector(Operator::Multiply, $b);
    }

    public function divideVector(Vector $b): self
    {
        return $this->withVector(Operator::Divide, $b);
    }

    public function addVector(Vector $b): self
    {
        return $this->withVector(Operator::Add, $b);
    }

    public function subtractVector(Vector $b): self
    {
        return $this->withVector(Operator::Subtract, $b);
    }

    public function powVector(Vector $b): self
    {
        return $this->withVector(Operator::Pow, $b);
    }

    public function modVector(Vector $b): self
    {
        return $this->withVector(Operator::Mod, $b);
    }

    public function equalVector(Vector $b): self
    {
        return $this->withVector(Operator::Equal, $b);
    }

    public function notEqualVector(Vector $b): self
    {
        return $this->withVector(Operator::NotEqual, $b);
    }

    public function greaterVector(Vector $b): self
    {
        return $this->withVector(Operator::Greater, $b);
    }

    public function greaterEqualVector(Vector $b): self
    {
        return $this->withVector(Operator::GreaterEqual, $b);
    }

    public function lessVector(Vector $b): self
    {
        return $this->withVector(Operator::Less, $b);
    }

    public function lessEqualVector(Vector $b): self
    {
        return $this->withVector(Operator::LessEqual, $b);
    }

    public function multiplyMatrix(Matrix $b): Matrix
    {
        return $this->withMatrix(Operator::Multiply, $b);
    }

    public function divideMatrix(Matrix $b): Matrix
    {
        return $this->withMatrix(Operator::Divide, $b);
    }

    public function addMatrix(Matrix $b): Matrix
    {
        return $this->withMatrix(Operator::Add, $b);
    }

    public function subtractMatrix(Matrix $b): Matrix
    {
        return $this->withMatrix(Operator::Subtract, $b);
    }

    public function powMatrix(Matrix $b): Matrix
    {
        return $this->withMatrix(Operator::Pow, $b);
    }

    public function modMatrix(Matrix $b): Matrix
    {
        return $this->withMatrix(Operator::Mod, $b);
    }

    public function equalMatrix(Matrix $b): Matrix
    {
        return $this->withMatrix(Operator::Equal, $b);
    }

    public function notEqualMatrix(Matrix $b): Matrix
    {
        return $this->withMatrix(Operator::NotEqual, $b);
    }

    public function greaterMatrix(Matrix $b): Matrix
    {
        return $this->withMatrix(Operator::Greater, $b);
    }

    public function greaterEqualMatrix(Matrix $b): Matrix
    {
        return $this->withMatrix(Operator::GreaterEqual, $b);
    }

    public function lessMatrix(Matrix $b): Matrix
    {
        return $this->withMatrix(Operator::Less, $b);
    }

    public function lessEqualMatrix(Matrix $b): Matrix
    {
        return $this->withMatrix(Operator::LessEqual, $b);
    }

    /**
     * @param Operator $operator
     * @param mixed $b
     * @return Matrix|self
     */
    private function withAny($operator, $b)
    {
        return match (true) {
            $b instanceof Matrix => $this->withMatrix($operator, $b),
            \is_float($b), \is_int($b) => $this->with($operator, (float) $b),
            $b instanceof ColumnVector => $this->withColumn($operator, $b),
            $b instanceof Vector => $this->withVector($operator, $b),
            default => throw new InvalidArgumentException(
                '$b must be a Matrix, a Vector or a number, but is ' . get_debug_type($b),
            ),
        };
    }

    abstract protected function withMatrix(Operator $operator, Matrix $b): Matrix;

    abstract protected function withVector(Operator $operator, Vector $b): Elements;

    abstract protected function withColumn(Operator $operator, ColumnVector $b): Elements;
}
