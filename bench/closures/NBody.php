<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\Grid;

/** The acceleration of each body by all, with softened gravity. A body is x, y, z and n times its mass. */
final class NBody extends Workload
{
    public function kernel(): Closure
    {
        return static function (int $n, array $bodies, array &$accelerations): void {
            $i = Grid::index();
            $x = $bodies[4 * $i];
            $y = $bodies[4 * $i + 1];
            $z = $bodies[4 * $i + 2];
            $ax = $ay = $az = 0.0;
            for ($j = 0; $j < $n; $j++) {
                $dx = $bodies[4 * $j] - $x;
                $dy = $bodies[4 * $j + 1] - $y;
                $dz = $bodies[4 * $j + 2] - $z;
                $squared = $dx * $dx + $dy * $dy + $dz * $dz + 0.01;
                $pull = $bodies[4 * $j + 3] / ($squared * sqrt($squared));
                $ax += $dx * $pull;
                $ay += $dy * $pull;
                $az += $dz * $pull;
            }
            $accelerations[3 * $i] = $ax / $n;
            $accelerations[3 * $i + 1] = $ay / $n;
            $accelerations[3 * $i + 2] = $az / $n;
        };
    }

    public function plainLoops(): Closure
    {
        return static function (int $n, array $bodies, array &$accelerations): void {
            for ($i = 0; $i < $n; $i++) {
                $x = $bodies[4 * $i];
                $y = $bodies[4 * $i + 1];
                $z = $bodies[4 * $i + 2];
                $ax = $ay = $az = 0.0;
                for ($j = 0; $j < $n; $j++) {
                    $dx = $bodies[4 * $j] - $x;
                    $dy = $bodies[4 * $j + 1] - $y;
                    $dz = $bodies[4 * $j + 2] - $z;
                    $squared = $dx * $dx + $dy * $dy + $dz * $dz + 0.01;
                    $pull = $bodies[4 * $j + 3] / ($squared * sqrt($squared));
                    $ax += $dx * $pull;
                    $ay += $dy * $pull;
                    $az += $dz * $pull;
                }
                $accelerations[3 * $i] = $ax / $n;
                $accelerations[3 * $i + 1] = $ay / $n;
                $accelerations[3 * $i + 2] = $az / $n;
            }
        };
    }

    public function range(): array
    {
        return [$this->size];
    }

    public function inputs(): array
    {
        return [$this->size, Series::random(4 * $this->size, 1)];
    }

    public function output(): Series
    {
        return Series::filled(3 * $this->size, 0.0);
    }

    public function work(): float
    {
        return $this->size ** 2;
    }

    protected function sizeFor(Scale $scale): int
    {
        return match ($scale) {
            Scale::Gpu => 65536,
            Scale::Cpu => 4096,
            Scale::Php => 1024,
            Scale::Quick => 64,
        };
    }
}
