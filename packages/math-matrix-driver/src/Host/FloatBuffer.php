<?php

declare(strict_types=1);

namespace Rindow\OpenCL\MathMatrix\Host;

use Interop\Polite\Math\Matrix\LinearBuffer;
use InvalidArgumentException;
use Rindow\OpenCL\HostBuffer;

/** Stores as C does: a number too large for the dtype becomes infinite. Reads stay in the extension. */
final class FloatBuffer extends HostBuffer implements LinearBuffer
{
    public function offsetSet(mixed $offset, mixed $value): void
    {
        if (!\is_float($value) && (\is_numeric($value) || \is_bool($value))) {
            $value = (float) $value;
        }
        try {
            parent::offsetSet($offset, $value);
        } catch (InvalidArgumentException $e) {
            parent::offsetSet($offset, \is_float($value) ? $value * INF : throw $e);
        }
    }
}
