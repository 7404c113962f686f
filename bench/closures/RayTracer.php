<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\Grid;

/** Spheres that mirror each other and cast shadows, written with objects. */
final class RayTracer extends Workload
{
    private const SPHERES = 24;
    private const RADIUS = 0.45;
    private const BOUNCES = 3;

    public function kernel(): Closure
    {
        return static function (int $side, int $count, array $places, array &$image): void {
            [$x, $y] = [Grid::index(Grid::X), Grid::index(Grid::Y)];
            $image[$y * $side + $x] = self::brightness($x, $y, $side, $count, $places);
        };
    }

    public function plainLoops(): Closure
    {
        return static function (int $side, int $count, array $places, array &$image): void {
            for ($y = 0; $y < $side; $y++) {
                for ($x = 0; $x < $side; $x++) {
                    $image[$y * $side + $x] = self::brightness($x, $y, $side, $count, $places);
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
        return [$this->size, self::SPHERES, Series::random(3 * self::SPHERES, 1)];
    }

    public function output(): Series
    {
        return Series::filled($this->size * $this->size, 0.0);
    }

    public function chaoticShare(): float
    {
        return 0.03;
    }

    protected function sizeFor(Scale $scale): int
    {
        return match ($scale) {
            Scale::Gpu => 4096,
            Scale::Cpu => 512,
            Scale::Php => 96,
            Scale::Quick => 32,
        };
    }

    /** @param array<float> $places */
    private static function brightness(int $x, int $y, int $side, int $count, array $places): float
    {
        $light = new Vec3(-0.48, 0.6, -0.64);
        $origin = new Vec3(2.0, 2.0, -4.0);
        $direction = (new Vec3((float) $x / $side - 0.5, (float) $y / $side - 0.5, 1.0))->normalized();
        [$brightness, $share] = [0.0, 1.0];
        for ($bounce = 0; $bounce < self::BOUNCES; $bounce++) {
            ['centre' => $centre, 'distance' => $distance] = self::nearestHit($origin, $direction, $count, $places);
            if ($distance === INF) {
                break;
            }
            $origin = $origin->plus($direction->times($distance));
            $normal = $origin->minus($centre)->normalized();
            if (self::nearestHit($origin, $light, $count, $places)['distance'] === INF) {
                $brightness += $share * max($normal->dot($light), 0.0);
            }
            $direction = $direction->minus($normal->times(2.0 * $direction->dot($normal)));
            $share *= 0.5;
        }
        return $brightness;
    }

    /**
     * @param array<float> $places
     * @return array{centre: Vec3, distance: float}
     */
    private static function nearestHit(Vec3 $origin, Vec3 $direction, int $count, array $places): array
    {
        $hit = ['centre' => $origin, 'distance' => INF];
        for ($i = 0; $i < $count; $i++) {
            $centre = (new Vec3($places[3 * $i], $places[3 * $i + 1], $places[3 * $i + 2]))->times(4.0);
            $offset = $centre->minus($origin);
            $along = $offset->dot($direction);
            $squared = $along * $along - $offset->dot($offset) + self::RADIUS * self::RADIUS;
            if ($squared > 0.0) {
                $distance = $along - sqrt($squared);
                if ($distance > 0.01 && $distance < $hit['distance']) {
                    $hit = ['centre' => $centre, 'distance' => $distance];
                }
            }
        }
        return $hit;
    }
}
