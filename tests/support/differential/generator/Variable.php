<?php

namespace Rindow\OpenCL\Tests\Differential;

/** Anything that a program can read by name: a number, or an array of them. */
final class Variable
{
    /**
     * @param bool $runtime its value is never known at translation, where an overflow would give a float
     * @param list<?int> $shape an array's lengths; null for one that only the launch knows
     * @param bool $isBuffer the oracle has an object in its place
     */
    public function __construct(
        public readonly string $code,
        public readonly Kind $kind,
        public readonly bool $writable = false,
        public readonly bool $runtime = false,
        public readonly array $shape = [],
        public readonly bool $isBuffer = false,
    ) {
    }

    public function isPrivateArray(): bool
    {
        return $this->shape && $this->writable;
    }
}
