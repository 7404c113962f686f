<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

/** Prints how long each part of a program has taken. */
final class Phases
{
    private float $start;

    public function __construct()
    {
        $this->start = hrtime(true);
    }

    /** Ends a phase, and starts the next. */
    public function end(string $work): void
    {
        printf("%8.1f ms  %s\n", (hrtime(true) - $this->start) / 1e6, $work);
        $this->start = hrtime(true);
    }
}
