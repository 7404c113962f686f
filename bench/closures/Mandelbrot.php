<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\Grid;

/** The steps until each point escapes: a loop whose length depends on the data. */
final class Mandelbrot extends Workload
{
    public function kernel(): Closure
    {
        return static function (int $side, float $step, int $limit, array &$counts): void {
            $x = Grid::index(Grid::X);
            $y = Grid::index(Grid::Y);
            $startRe = $x * $step - 2.0;
            $startIm = $y * $step - 1.5;
            $re = $im = 0.0;
            for ($count = 0; $count < $limit && $re * $re + $im * $im <= 4.0; $count++) {
                $nextRe = $re * $re - $im * $im + $startRe;
                $im = 2.0 * $re * $im + $startIm;
                $re = $nextRe;
            }
            $counts[$y * $side + $x] = $count;
        };
    }

    public function plainLoops(): Closure
    {
        return static function (int $side, float $step, int $limit, array &$counts): void {
            for ($y = 0; $y < $side; $y++) {
                for ($x = 0; $x < $side; $x++) {
                    $startRe = $x * $step - 2.0;
                    $startIm = $y * $step - 1.5;
                    $re = $im = 0.0;
                    for ($count = 0; $count < $limit && $re * $re + $im * $im <= 4.0; $count++) {
                        $nextRe = $re * $re - $im * $im + $startRe;
                        $im = 2.0 * $re * $im + $startIm;
                        $re = $nextRe;
                    }
                    $counts[$y * $side + $x] = $count;
                }
            }
        };
    }

    public function range(): array
    {
        return [$this->size, $this->size];
    }

    public function inputs(): array
    {
        return [$this->size, 3.0 / $this->size, 256];
    }

    public function output(): Series
    {
        return Series::filled($this->size * $this->size, 0);
    }

    public function chaoticShare(): float
    {
        return 0.01;
    }

    protected function sizeFor(Scale $scale): int
    {
        return match ($scale) {
            Scale::Gpu => 8192,
            Scale::Cpu => 512,
            Scale::Php => 256,
            Scale::Quick => 32,
        };
    }
}
