<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\Grid;

/** y += a x, which is bound by memory. */
final class Saxpy extends Workload
{
    public function kernel(): Closure
    {
        return static function (float $a, array $x, array &$y): void {
            $i = Grid::index();
            $y[$i] += $a * $x[$i];
        };
    }

    public function plainLoops(): Closure
    {
        return static function (float $a, array $x, array &$y): void {
            for ($i = 0, $count = count($x); $i < $count; $i++) {
                $y[$i] += $a * $x[$i];
            }
        };
    }

    public function range(): array
    {
        return [$this->size];
    }

    public function inputs(): array
    {
        return [2.5, Series::random($this->size, 1)];
    }

    public function output(): Series
    {
        return Series::random($this->size, 2);
    }

    protected function sizeFor(Scale $scale): int
    {
        return match ($scale) {
            Scale::Gpu => 1 << 28,
            Scale::Cpu => 1 << 26,
            Scale::Php => 1 << 20,
            Scale::Quick => 256,
        };
    }
}
