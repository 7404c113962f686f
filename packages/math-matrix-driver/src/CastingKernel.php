<?php

declare(strict_types=1);

namespace Rindow\OpenCL\MathMatrix;

use Rindow\OpenCL\{DType, Kernel};

/** The library passes its float scalars with the dtype of an integer array, and expects C's cast. */
final class CastingKernel extends Kernel
{
    public function setArg(int $arg_index, mixed $arg_value, ?int $dtype = null): void
    {
        if (\is_float($arg_value) && $dtype >= DType::bool && $dtype <= DType::uint64 && abs($arg_value) < 2 ** 63) {
            $arg_value = (int) $arg_value;
        }
        parent::setArg($arg_index, $arg_value, $dtype);
    }
}
