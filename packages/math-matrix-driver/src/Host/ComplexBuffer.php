<?php

declare(strict_types=1);

namespace Rindow\OpenCL\MathMatrix\Host;

use Interop\Polite\Math\Matrix\LinearBuffer;
use InvalidArgumentException;
use Rindow\Math\Matrix\Complex;
use Rindow\OpenCL\{DType, HostBuffer};

/** Reads elements as the library's Complex. A part too large for the dtype becomes infinite, as in C. */
final class ComplexBuffer extends HostBuffer implements LinearBuffer
{
    public function offsetGet(mixed $offset): Complex
    {
        /** @var array{float, float} $parts */
        $parts = parent::offsetGet($offset);
        return new Complex(...$parts);
    }

    public function offsetSet(mixed $offset, mixed $value): void
    {
        try {
            parent::offsetSet($offset, $value);
        } catch (InvalidArgumentException $e) {
            parent::offsetSet($offset, $value instanceof Complex ? $this->rounded($value) : throw $e);
        }
    }

    /** @return list<mixed> */
    private function rounded(Complex $value): array
    {
        $parts = new FloatBuffer(2, $this->dtype() === DType::complex32 ? DType::float16 : DType::float32);
        $parts[0] = $value->real;
        $parts[1] = $value->imag;
        return $parts->toArray();
    }
}
