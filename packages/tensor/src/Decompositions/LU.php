<?php

declare(strict_types=1);

namespace Tensor\Decompositions;

use Rindow\OpenCL\LinAlg;
use Tensor\Internal\Check;
use Tensor\Matrix;

/** Two triangles and a permutation, with `P A = L U`. */
class LU
{
    public function __construct(protected Matrix $l, protected Matrix $u, protected Matrix $p)
    {
    }

    public static function decompose(Matrix $a): self
    {
        $square = Check::square($a);
        [$p, $l, $u] = Check::decomposable(static fn () => LinAlg::lu($square));
        return new self(Matrix::of($l), Matrix::of($u), Matrix::of($p->transpose()));
    }

    public function l(): Matrix
    {
        return $this->l;
    }

    public function u(): Matrix
    {
        return $this->u;
    }

    public function p(): Matrix
    {
        return $this->p;
    }
}
