<?php

declare(strict_types=1);

namespace Tensor\Decompositions;

use Rindow\OpenCL\LinAlg;
use Tensor\Internal\Check;
use Tensor\Matrix;

/** The lower triangle L with `L L' = A`. */
class Cholesky
{
    public function __construct(protected Matrix $l)
    {
    }

    /** It reads the lower triangle, and throws unless the matrix is positive definite. */
    public static function decompose(Matrix $a): self
    {
        $square = Check::square($a);
        return new self(Matrix::of(Check::decomposable(static fn () => LinAlg::cholesky($square))));
    }

    public function l(): Matrix
    {
        return $this->l;
    }

    public function lT(): Matrix
    {
        return $this->l->transpose();
    }
}
