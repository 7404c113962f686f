<?php

declare(strict_types=1);

namespace Tensor;

/** Functions of each element. */
interface Algebraic
{
    /** @return mixed */
    public function abs();

    /** @return mixed */
    public function square();

    /** @return mixed */
    public function sqrt();

    /** @return mixed */
    public function reciprocal();

    /** @return mixed */
    public function exp();

    /** @return mixed */
    public function expm1();

    /** @return mixed */
    public function log(float $base = M_E);

    /** @return mixed */
    public function log1p();

    /** @return mixed */
    public function round(int $precision = 0);

    /** @return mixed */
    public function floor();

    /** @return mixed */
    public function ceil();

    /** @return mixed */
    public function sign();

    /** @return mixed */
    public function negate();
}
