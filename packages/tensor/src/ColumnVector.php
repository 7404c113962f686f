<?php

declare(strict_types=1);

namespace Tensor;

use Tensor\Internal\Check;
use Tensor\Internal\Operator;

/** A column of floats. Beside a matrix, it has an element for each row. */
class ColumnVector extends Vector
{
    public function m(): int
    {
        return $this->n;
    }

    public function n(): int
    {
        return 1;
    }

    public function transpose()
    {
        return Vector::of($this->deviceArray());
    }

    protected function withMatrix(Operator $operator, Matrix $b): Matrix
    {
        Check::length('$b', 'rows', $this->n, $b->m());
        return Matrix::of($operator->apply($this->deviceArray()->expandDims(1), $b->deviceArray()));
    }
}
