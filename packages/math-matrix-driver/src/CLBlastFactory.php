<?php

declare(strict_types=1);

namespace Rindow\OpenCL\MathMatrix;

use Rindow\OpenCL\CLBlast\{Blas, Math};

/** The library passes its queue and service by name. The CLBlast classes hold no state, and need neither. */
final class CLBlastFactory extends ProbedFactory
{
    public function blas(?object $queue = null, ?object $service = null): Blas
    {
        return new Blas();
    }

    public function math(?object $queue = null, ?object $service = null): Math
    {
        return new Math();
    }

    protected function probe(): void
    {
        $this->blas();
    }
}
