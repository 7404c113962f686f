<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** Moves the program caches of a child process. */
final class Caches
{
    /** The extension's and most drivers' follow the first. The others are PoCL's, NVIDIA's, Mesa's and Intel's. */
    private const VARIABLES = [
        'XDG_CACHE_HOME', 'POCL_CACHE_DIR', 'CUDA_CACHE_PATH', 'MESA_SHADER_CACHE_DIR', 'NEO_CACHE_DIR',
    ];

    /** @return array<string, string> the environment for a new, empty set */
    public static function empty(): array
    {
        return array_fill_keys(self::VARIABLES, scratchDirectory());
    }
}
