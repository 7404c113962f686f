<?php

declare(strict_types=1);

namespace Tensor\Internal;

use Tensor\ColumnVector;

/**
 * The methods that pair each row of a matrix with one element of a column.
 *
 * @internal
 */
trait ColumnOperators
{
    public function multiplyColumnVector(ColumnVector $b): self
    {
        return $this->withColumn(Operator::Multiply, $b);
    }

    public function divideColumnVector(ColumnVector $b): self
    {
        return $this->withColumn(Operator::Divide, $b);
    }

    public function addColumnVector(ColumnVector $b): self
    {
        return $this->withColumn(Operator::Add, $b);
    }

    public function subtractColumnVector(ColumnVector $b): self
    {
        return $this->withColumn(Operator::Subtract, $b);
    }

    public function powColumnVector(ColumnVector $b): self
    {
        return $this->withColumn(Operator::Pow, $b);
    }

    public function modColumnVector(ColumnVector $b): self
    {
        return $this->withColumn(Operator::Mod, $b);
    }

    public function equalColumnVector(ColumnVector $b): self
    {
        return $this->withColumn(Operator::Equal, $b);
    }

    public function notEqualColumnVector(ColumnVector $b): self
    {
        return $this->withColumn(Operator::NotEqual, $b);
    }

    public function greaterColumnVector(ColumnVector $b): self
    {
        return $this->withColumn(Operator::Greater, $b);
    }

    public function greaterEqualColumnVector(ColumnVector $b): self
    {
        return $this->withColumn(Operator::GreaterEqual, $b);
    }

    public function lessColumnVector(ColumnVector $b): self
    {
        return $this->withColumn(Operator::Less, $b);
    }

    public function lessEqualColumnVector(ColumnVector $b): self
    {
        return $this->withColumn(Operator::LessEqual, $b);
    }
}
