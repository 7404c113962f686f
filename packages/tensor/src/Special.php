<?php

declare(strict_types=1);

namespace Tensor;

/** Reductions of a vector or of each row of a matrix, and bounds on each element. */
interface Special
{
    /** @return mixed */
    public function sum();

    /** @return mixed */
    public function product();

    /** @return mixed */
    public function min();

    /** @return mixed */
    public function max();

    /** @return mixed */
    public function clip(float $min, float $max);

    /** @return mixed */
    public function clipLower(float $min);

    /** @return mixed */
    public function clipUpper(float $max);
}
