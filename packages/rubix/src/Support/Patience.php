<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Support;

/**
 * Early stopping: counts the epochs since the loss last fell by more than a tolerance.
 *
 * @internal
 */
final class Patience
{
    private float $least = INF;
    private int $waited = 0;

    public function __construct(private readonly int $window, private readonly float $tolerance = 0.0)
    {
    }

    public function endsWith(float $loss): bool
    {
        if ($loss < $this->least - $this->tolerance) {
            [$this->least, $this->waited] = [$loss, 0];
            return false;
        }
        return ++$this->waited >= $this->window;
    }
}
