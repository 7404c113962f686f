<?php

declare(strict_types=1);

namespace Tensor\Internal;

use Rindow\OpenCL\LinAlg;
use Tensor\ColumnVector;
use Tensor\Decompositions\Cholesky;
use Tensor\Decompositions\Eigen;
use Tensor\Decompositions\LU;
use Tensor\Decompositions\SVD;
use Tensor\Matrix;
use Tensor\Reductions\REF;
use Tensor\Reductions\RREF;
use Tensor\Vector;

/**
 * The products, inverses and decompositions of a matrix.
 *
 * @internal
 */
trait LinearAlgebra
{
    public function matmul(Matrix $b): self
    {
        Check::length('$b', 'rows', $this->n, $b->m);
        return self::of($this->deviceArray()->matmul($b->deviceArray()));
    }

    public function dot(Vector $b): ColumnVector
    {
        Check::length('$b', 'elements', $this->n, $b->size());
        return ColumnVector::of($this->deviceArray()->matmul($b->deviceArray()));
    }

    /**
     * A matrix with no inverse gives what rubix/tensor gives: the right part of the rref() of itself beside an
     * identity. Ridge regression with no penalty relies on that, when a feature is constant.
     */
    public function inverse(): self
    {
        Check::atLeast('The number of rows', 1, $this->m);
        try {
            return self::of(LinAlg::inv($this->deviceArray()));
        } catch (\InvalidArgumentException) {
            return self::of($this->augmentRight(self::identity($this->m))->rref()->a()->deviceArray()[":, $this->n:"]);
        }
    }

    public function pseudoinverse(): self
    {
        return self::of(Check::decomposable(fn () => LinAlg::pinv($this->deviceArray())));
    }

    public function det(): float
    {
        $a = Check::square($this);
        /** @var float */
        return $a->isFinite()->all() ? LinAlg::det($a) : NAN;
    }

    public function trace(): float
    {
        return $this->diagonalAsVector()->sum();
    }

    /** The rows of rref() that are not exactly zero. */
    public function rank(): int
    {
        /** @var int */
        return $this->rref()->a()->deviceArray()->any(1)->sum();
    }

    public function fullRank(): bool
    {
        return $this->rank() === min($this->m, $this->n);
    }

    public function symmetric(): bool
    {
        $a = $this->deviceArray();
        return $this->isSquare() && !$a->ne($a->transpose())->triu(1)->any();
    }

    public function ref(): REF
    {
        return REF::reduce($this);
    }

    public function rref(): RREF
    {
        return RREF::reduce($this);
    }

    public function lu(): LU
    {
        return LU::decompose($this);
    }

    public function cholesky(): Cholesky
    {
        return Cholesky::decompose($this);
    }

    public function eig(bool $symmetric = false): Eigen
    {
        return Eigen::decompose($this, $symmetric);
    }

    public function svd(): SVD
    {
        return SVD::decompose($this);
    }
}
