<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * The argument for a kernel's local pointer: scratch memory that each work-group shares.
 *
 * @strict-properties
 * @not-serializable
 */
final class LocalMemory
{
    public function __construct(int $bytes) {}

    /** The size in bytes. */
    public function bytes(): int {}
}
