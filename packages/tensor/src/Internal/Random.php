<?php

declare(strict_types=1);

namespace Tensor\Internal;

use Rindow\OpenCL\DeviceArray;

/**
 * Random elements. They come from rand(), and in rubix/tensor's order, so that srand() gives the same models with both.
 *
 * @internal
 */
final class Random
{
    // PHP reuses the memory of a short list, and maps that of a long one anew, which takes longer than filling it.
    private const PART = 8192;

    /** From 0 to 1, or from -1 if $signed. */
    public static function uniform(int $count, bool $signed): DeviceArray
    {
        $greatest = getrandmax();
        $all = Device::full([$count], 0.0);
        for ($first = 0; $first < $count; $first += self::PART) {
            for ($draws = [], $left = min($count - $first, self::PART); $left > 0; --$left) {
                $draws[] = $signed ? \rand(-$greatest, $greatest) : \rand();
            }
            $all["$first:" . ($first + self::PART)] = Device::vector($draws, false);
        }
        return $all->div($greatest);
    }

    /** The Box-Muller transform. */
    public static function gaussian(int $count): DeviceArray
    {
        $draws = self::uniform($count + $count % 2, false);
        $radii = $draws['::2']->log()->mul(-2.0)->sqrt();
        $angles = $draws['1::2']->mul(\Tensor\TWO_PI);
        $pairs = DeviceArray::stack([$radii->mul($angles->sin()), $radii->mul($angles->cos())], 1);
        return $pairs->reshape(-1)[":$count"];
    }

    /** Knuth's method: how many draws keep their product above a bound. */
    public static function poisson(int $count, float $lambda): DeviceArray
    {
        [$bound, $greatest] = [exp(-$lambda), getrandmax()];
        for ($events = []; $count > 0; --$count) {
            for ($draws = 0, $product = 1.0; $product > $bound; ++$draws) {
                $product *= rand() / $greatest;
            }
            $events[] = $draws - 1;
        }
        return Device::vector($events, false);
    }
}
