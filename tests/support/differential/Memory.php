<?php

namespace Rindow\OpenCL\Tests\Differential;

/** An argument that stands for a Buffer with these values, or for LocalMemory of this shape. */
final class Memory
{
    public function __construct(
        public readonly string $dtype,
        public readonly array $values = [],
        public readonly ?array $localShape = null,
    ) {
    }
}
