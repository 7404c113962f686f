<?php

declare(strict_types=1);

namespace Tensor\Decompositions;

use Rindow\OpenCL\LinAlg;
use Tensor\Internal\Check;
use Tensor\Matrix;
use Tensor\Vector;

/** The singular value decomposition, with square U and V. */
class SVD
{
    /** @param list<float> $singularValues */
    public function __construct(protected Matrix $u, protected array $singularValues, protected Matrix $vT)
    {
    }

    public static function decompose(Matrix $a): self
    {
        [$u, $values, $vT] = Check::decomposable(static fn () => LinAlg::svd($a->deviceArray(), full: true));
        return new self(Matrix::of($u), Vector::of($values)->asArray(), Matrix::of($vT));
    }

    public function u(): Matrix
    {
        return $this->u;
    }

    /** @return list<float> */
    public function singularValues(): array
    {
        return $this->singularValues;
    }

    public function s(): Matrix
    {
        return Matrix::diagonal($this->singularValues);
    }

    public function v(): Matrix
    {
        return $this->vT->transpose();
    }

    public function vT(): Matrix
    {
        return $this->vT;
    }
}
