<?php

declare(strict_types=1);

namespace Tensor;

/** Comparisons of each element, which give 1 for true and 0 for false. */
interface Comparable
{
    /** @return mixed */
    public function equal(mixed $b);

    /** @return mixed */
    public function notEqual(mixed $b);

    /** @return mixed */
    public function greater(mixed $b);

    /** @return mixed */
    public function greaterEqual(mixed $b);

    /** @return mixed */
    public function less(mixed $b);

    /** @return mixed */
    public function lessEqual(mixed $b);
}
