<?php

declare(strict_types=1);

namespace Rindow\OpenCL\MathMatrix\Host;

use Interop\Polite\Math\Matrix\LinearBuffer;
use Rindow\OpenCL\HostBuffer;

/** Stores as C does: every number but zero is true. Reads stay in the extension. */
final class BoolBuffer extends HostBuffer implements LinearBuffer
{
    public function offsetSet(mixed $offset, mixed $value): void
    {
        parent::offsetSet($offset, \is_numeric($value) ? (float) $value !== 0.0 : $value);
    }
}
