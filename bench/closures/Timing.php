<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;

final class Timing
{
    /**
     * The median seconds of each side. They take turns, in an order that flips, so that a drift falls on all alike.
     *
     * @param list<Closure> $sides
     * @return array<int, float>
     */
    public static function medians(array $sides, int $rounds): array
    {
        $samples = array_fill(0, count($sides), []);
        for ($round = 0; $round < $rounds; $round++) {
            foreach ($round % 2 === 0 ? $sides : array_reverse($sides, true) as $i => $side) {
                $watch = new Stopwatch();
                $side();
                $samples[$i][] = $watch->seconds();
            }
        }
        return array_map(self::median(...), $samples);
    }

    /** @param list<float> $samples */
    public static function median(array $samples): float
    {
        sort($samples);
        return $samples[intdiv(count($samples), 2)];
    }

    public static function format(float $seconds): string
    {
        [$value, $unit] = match (true) {
            $seconds >= 1 => [$seconds, 's'],
            $seconds >= 1e-3 => [$seconds * 1e3, 'ms'],
            default => [$seconds * 1e6, 'µs'],
        };
        return number_format($value, $value < 10 ? 2 : ($value < 100 ? 1 : 0)) . " $unit";
    }
}
