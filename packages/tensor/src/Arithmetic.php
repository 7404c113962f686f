<?php

declare(strict_types=1);

namespace Tensor;

/** Each element with a number, or with its counterpart in another tensor. */
interface Arithmetic
{
    /** @return mixed */
    public function multiply(mixed $b);

    /** @return mixed */
    public function divide(mixed $b);

    /** @return mixed */
    public function add(mixed $b);

    /** @return mixed */
    public function subtract(mixed $b);

    /** @return mixed */
    public function pow(mixed $b);

    /** @return mixed */
    public function mod(mixed $b);
}
