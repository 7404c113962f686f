<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\{DType, Grid, Group, LocalMemory};

/** The same product through square tiles in local memory. Both kernels need a tile size, so both get their best. */
final class TiledMatmul extends Matmul
{
    public function kernel(): Closure
    {
        return static function (int $n, array $a, array $b, array &$c, array &$tileA, array &$tileB): void {
            $column = Grid::index(Grid::X);
            $row = Grid::index(Grid::Y);
            $x = Group::index(Grid::X);
            $y = Group::index(Grid::Y);
            $tile = Group::size(Grid::X);
            $sum = 0.0;
            for ($start = 0; $start < $n; $start += $tile) {
                $tileA[$y][$x] = $a[$row * $n + $start + $x];
                $tileB[$y][$x] = $b[($start + $y) * $n + $column];
                Group::barrier();
                for ($k = 0; $k < $tile; $k++) {
                    $sum += $tileA[$y][$k] * $tileB[$k][$x];
                }
                Group::barrier();
            }
            $c[$row * $n + $column] = $sum;
        };
    }

    public function source(?array $group): string
    {
        return '#define TILE ' . ($group[0] ?? 1) . "\n" . parent::source($group);
    }

    public function groups(): array
    {
        return [[8, 8], [16, 16], [32, 32]];
    }

    public function closureGroups(): array
    {
        return $this->groups();
    }

    public function localMemory(?array $group): array
    {
        return [LocalMemory::of($group ?? 1, DType::float32), LocalMemory::of($group ?? 1, DType::float32)];
    }
}
