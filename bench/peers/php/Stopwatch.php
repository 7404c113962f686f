<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

final class Stopwatch
{
    private readonly float $start;

    public function __construct()
    {
        $this->start = hrtime(true);
    }

    public function seconds(): float
    {
        return (hrtime(true) - $this->start) / 1e9;
    }
}
