<?php

declare(strict_types=1);

namespace Tensor;

/** Statistics of a vector, or of each row of a matrix. */
interface Statistical
{
    /** @return mixed */
    public function mean();

    /** @return mixed */
    public function variance(mixed $mean = null);

    /** @return mixed */
    public function median();

    /** @return mixed */
    public function quantile(float $q);
}
