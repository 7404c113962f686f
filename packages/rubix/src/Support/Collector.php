<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Support;

use Closure;

/**
 * Handing rows around wakes PHP's cycle collector, which goes through every feature of every sample and finds nothing.
 *
 * @internal
 */
final class Collector
{
    /**
     * @template T
     * @param Closure(): T $work
     * @return T
     */
    public static function pausedFor(Closure $work): mixed
    {
        $wasOn = gc_enabled();
        gc_disable();
        try {
            return $work();
        } finally {
            if ($wasOn) {
                gc_enable();
            }
        }
    }
}
