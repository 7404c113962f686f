<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\{Atomic, Grid};

/** Counts values in bins with atomics. The index depends on the data, so the closure keeps its check. */
final class Histogram extends Workload
{
    private const BINS = 256;

    public function kernel(): Closure
    {
        return static function (int $bins, array $values, array &$counts): void {
            $bin = (int) ($values[Grid::index()] * $bins);
            Atomic::add($counts[$bin], 1);
        };
    }

    public function plainLoops(): Closure
    {
        return static function (int $bins, array $values, array &$counts): void {
            foreach ($values as $value) {
                $counts[(int) ($value * $bins)]++;
            }
        };
    }

    public function range(): array
    {
        return [$this->size];
    }

    public function inputs(): array
    {
        return [self::BINS, Series::random($this->size, 1)];
    }

    public function output(): Series
    {
        return Series::filled(self::BINS, 0);
    }

    protected function sizeFor(Scale $scale): int
    {
        return match ($scale) {
            Scale::Gpu => 1 << 24,
            Scale::Cpu => 1 << 22,
            Scale::Php => 1 << 20,
            Scale::Quick => 256,
        };
    }
}
