<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\Grid;

/** The product of two square matrices, one element for each item. */
class Matmul extends Workload
{
    public function kernel(): Closure
    {
        return static function (int $n, array $a, array $b, array &$c): void {
            $column = Grid::index(Grid::X);
            $row = Grid::index(Grid::Y);
            $sum = 0.0;
            for ($k = 0; $k < $n; $k++) {
                $sum += $a[$row * $n + $k] * $b[$k * $n + $column];
            }
            $c[$row * $n + $column] = $sum;
        };
    }

    public function plainLoops(): Closure
    {
        return static function (int $n, array $a, array $b, array &$c): void {
            for ($row = 0; $row < $n; $row++) {
                for ($column = 0; $column < $n; $column++) {
                    $sum = 0.0;
                    for ($k = 0; $k < $n; $k++) {
                        $sum += $a[$row * $n + $k] * $b[$k * $n + $column];
                    }
                    $c[$row * $n + $column] = $sum;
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
        return [$this->size, Series::random($this->size ** 2, 1), Series::random($this->size ** 2, 2)];
    }

    public function output(): Series
    {
        return Series::filled($this->size * $this->size, 0.0);
    }

    public function work(): float
    {
        return $this->size ** 3;
    }

    protected function sizeFor(Scale $scale): int
    {
        return match ($scale) {
            Scale::Gpu => 2048,
            Scale::Cpu => 384,
            Scale::Php => 192,
            Scale::Quick => 16,
        };
    }
}
