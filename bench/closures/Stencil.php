<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\Grid;

/** The mean of each cell and its four neighbours. The border is copied. */
final class Stencil extends Workload
{
    public function kernel(): Closure
    {
        return static function (int $width, int $height, array $in, array &$out): void {
            $x = Grid::index(Grid::X);
            $y = Grid::index(Grid::Y);
            $i = $y * $width + $x;
            if ($x > 0 && $x < $width - 1 && $y > 0 && $y < $height - 1) {
                $out[$i] = 0.2 * ($in[$i] + $in[$i - 1] + $in[$i + 1] + $in[$i - $width] + $in[$i + $width]);
            } else {
                $out[$i] = $in[$i];
            }
        };
    }

    public function plainLoops(): Closure
    {
        return static function (int $width, int $height, array $in, array &$out): void {
            for ($y = 0; $y < $height; $y++) {
                for ($x = 0; $x < $width; $x++) {
                    $i = $y * $width + $x;
                    if ($x > 0 && $x < $width - 1 && $y > 0 && $y < $height - 1) {
                        $out[$i] = 0.2 * ($in[$i] + $in[$i - 1] + $in[$i + 1] + $in[$i - $width] + $in[$i + $width]);
                    } else {
                        $out[$i] = $in[$i];
                    }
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
        return [$this->size, $this->size, Series::random($this->size * $this->size, 1)];
    }

    public function output(): Series
    {
        return Series::filled($this->size * $this->size, 0.0);
    }

    protected function sizeFor(Scale $scale): int
    {
        return match ($scale) {
            Scale::Gpu => 16384,
            Scale::Cpu => 6144,
            Scale::Php => 1024,
            Scale::Quick => 16,
        };
    }
}
