<?php

declare(strict_types=1);

namespace Tensor\Internal;

use Rindow\OpenCL\DeviceArray;
use Tensor\ColumnVector;
use Tensor\Exceptions\InvalidArgumentException;

/**
 * The statistics of each row of a matrix, and the norms that follow from them.
 *
 * @internal
 */
trait RowStatistics
{
    public function sum(): ColumnVector
    {
        return ColumnVector::of($this->deviceArray()->sum(1));
    }

    public function product(): ColumnVector
    {
        return ColumnVector::of($this->deviceArray()->prod(1));
    }

    public function min(): ColumnVector
    {
        return ColumnVector::of($this->rowsWithElements()->min(1));
    }

    public function max(): ColumnVector
    {
        return ColumnVector::of($this->rowsWithElements()->max(1));
    }

    public function median(): ColumnVector
    {
        return ColumnVector::of($this->rowsWithElements()->median(1));
    }

    public function quantile(float $q): ColumnVector
    {
        return ColumnVector::of($this->rowsWithElements()->quantile(Check::fraction($q), 1));
    }

    public function mean(): ColumnVector
    {
        return $this->sumsOver($this->n);
    }

    /** As in rubix/tensor, the squares are divided by the number of rows, not by the length of one. */
    public function variance(mixed $mean = null): ColumnVector
    {
        if ($mean !== null && !$mean instanceof ColumnVector) {
            throw new InvalidArgumentException('$mean must be a ColumnVector, but is ' . get_debug_type($mean));
        }
        return $this->deviations($mean)->square()->sumsOver($this->m);
    }

    /** Of each row with each row. It divides as variance() does. */
    public function covariance(?ColumnVector $mean = null): self
    {
        $deviations = $this->deviations($mean);
        return $deviations->matmul($deviations->transpose())->divideScalar($this->m);
    }

    public function l1Norm(): float
    {
        return $this->transpose()->infinityNorm();
    }

    public function l2Norm(): float
    {
        return $this->flatten()->l2Norm();
    }

    public function infinityNorm(): float
    {
        return $this->abs()->sum()->max();
    }

    public function maxNorm(): float
    {
        return $this->flatten()->maxNorm();
    }

    private function sumsOver(int $divisor): ColumnVector
    {
        return ColumnVector::of(Operator::Divide->apply($this->deviceArray()->sum(1), $divisor));
    }

    private function deviations(?ColumnVector $mean): self
    {
        Check::length('$mean', 'elements', $this->m, $mean?->m() ?? $this->m);
        return $this->subtractColumnVector($mean ?? $this->mean());
    }

    /** A matrix with no rows has no empty row either. */
    private function rowsWithElements(): DeviceArray
    {
        return $this->m === 0 ? Device::full([0, 1], 0.0) : $this->nonEmpty();
    }
}
