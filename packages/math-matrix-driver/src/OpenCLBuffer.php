<?php

declare(strict_types=1);

namespace Rindow\OpenCL\MathMatrix;

use Interop\Polite\Math\Matrix\DeviceBuffer;
use LogicException;
use Rindow\OpenCL\Buffer;

/** Device memory with the interface that the library asks for. */
final class OpenCLBuffer extends Buffer implements DeviceBuffer
{
    private const NO_ELEMENTS = 'The elements of a device buffer cannot be indexed: copy it with toNDArray() or read()';

    /** The number of elements, or of bytes until the dtype is known. */
    public function count(): int
    {
        return max(0, intdiv($this->bytes(), $this->value_size() ?: 1));
    }

    public function offsetExists(mixed $offset): bool
    {
        throw new LogicException(self::NO_ELEMENTS);
    }

    public function offsetGet(mixed $offset): mixed
    {
        throw new LogicException(self::NO_ELEMENTS);
    }

    public function offsetSet(mixed $offset, mixed $value): void
    {
        throw new LogicException(self::NO_ELEMENTS);
    }

    public function offsetUnset(mixed $offset): void
    {
        throw new LogicException(self::NO_ELEMENTS);
    }
}
