<?php

declare(strict_types=1);

namespace Rindow\OpenCL\MathMatrix\Host;

use Interop\Polite\Math\Matrix\LinearBuffer;
use InvalidArgumentException;
use Rindow\OpenCL\{DType, HostBuffer};

/** Stores as C does: fractions are cut off, and high bits dropped. Reads stay in the extension. */
final class IntegerBuffer extends HostBuffer implements LinearBuffer
{
    public function offsetSet(mixed $offset, mixed $value): void
    {
        if (!\is_int($value) && (\is_numeric($value) || \is_bool($value))) {
            $value = (int) $value;
        }
        try {
            parent::offsetSet($offset, $value);
        } catch (InvalidArgumentException $e) {
            parent::offsetSet($offset, \is_int($value) ? $this->wrapped($value) : throw $e);
        }
    }

    private function wrapped(int $value): int
    {
        $spareBits = 64 - 8 * $this->value_size();
        return match ($this->dtype()) {
            DType::int8, DType::int16, DType::int32 => $value << $spareBits >> $spareBits,
            default => $value & ~(-1 << (64 - $spareBits)),
        };
    }
}
