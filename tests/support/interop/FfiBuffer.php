<?php

namespace Tests\Interop;

use FFI;
use Rindow\OpenCL\DType;

/** Int32 memory of the FFI extension, with the methods of a LinearBuffer that matter. It cannot be copied. */
class FfiBuffer implements \Countable
{
    public FFI\CData $data;

    public function __construct(private readonly int $size)
    {
        $this->data = FFI::cdef()->new("int32_t[$size]");
    }

    public function count(): int
    {
        return $this->size;
    }

    public function dtype(): int
    {
        return DType::int32;
    }

    public function addr(int $offset): FFI\CData
    {
        return FFI::addr($this->data[$offset]);
    }

    /** The extension learns the width of a lone element from this. Bytes that it took from here would be wrong. */
    public function dump(): string
    {
        return $this->size === 1 ? 'junk' : throw new \LogicException('the buffer was copied with dump()');
    }

    public function load(string $bytes): void
    {
        throw new \LogicException('the buffer was copied with load()');
    }
}
