<?php

declare(strict_types=1);

namespace Rindow\OpenCL\MathMatrix\Host;

use Interop\Polite\Math\Matrix\LinearBuffer;
use Rindow\Math\Matrix\Drivers\MatlibPHP\PhpBLASFactory;
use Rindow\OpenCL\DType;

/** The host side without FFI: the library's PHP routines, on the extension's host memory. */
final class PhpFactory extends PhpBLASFactory
{
    public function isAvailable(): bool
    {
        return extension_loaded('rindow_opencl');
    }

    public function lapack(?object $blas = null, ?bool $forceBlas = null): Lapack
    {
        return new Lapack();
    }

    /** A class for each kind of element, so that no element access has to ask for the dtype. */
    public function buffer(int $size, int $dtype): LinearBuffer
    {
        return match ($dtype) {
            DType::float32, DType::float64, DType::float16 => new FloatBuffer($size, $dtype),
            DType::complex64, DType::complex128, DType::complex32 => new ComplexBuffer($size, $dtype),
            DType::bool => new BoolBuffer($size, $dtype),
            default => new IntegerBuffer($size, $dtype),
        };
    }
}
