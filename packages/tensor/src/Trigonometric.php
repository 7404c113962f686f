<?php

declare(strict_types=1);

namespace Tensor;

/** Functions of each element, with angles in radians. */
interface Trigonometric
{
    /** @return mixed */
    public function sin();

    /** @return mixed */
    public function asin();

    /** @return mixed */
    public function cos();

    /** @return mixed */
    public function acos();

    /** @return mixed */
    public function tan();

    /** @return mixed */
    public function atan();

    /** @return mixed */
    public function rad2deg();

    /** @return mixed */
    public function deg2rad();
}
