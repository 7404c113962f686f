<?php

declare(strict_types=1);

namespace Tensor;

interface Tensor extends ArrayLike, Arithmetic, Comparable, Algebraic, Trigonometric, Statistical, Special
{
}
