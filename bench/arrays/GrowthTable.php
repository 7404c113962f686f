<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** Prints how time and device memory grow at ten times the size. */
final class GrowthTable
{
    /**
     * @param list<string> $names
     * @return bool whether every result was correct
     */
    public static function print(ArrayTimer $timer, int $size, array $names): bool
    {
        printf("\nGrowth from %s to %s elements.\n", number_format($size), number_format(10 * $size));
        printHeader('Work', 'Time', 'At ten times', 'Ratio', 'Memory', 'At ten times', 'Ratio');
        $correct = true;
        foreach ($names as $name) {
            $rows = [AlgorithmRows::all($size)[$name], AlgorithmRows::all(10 * $size)[$name]];
            $correct = tryRow($rows[0]->title, function () use ($timer, $rows): array {
                [$times, $bytes] = [array_map($timer->seconds(...), $rows), array_map($timer->deviceBytes(...), $rows)];
                return [
                    ...array_map(Timing::format(...), $times),
                    number_format($times[1] / $times[0], 1),
                    ...array_map(self::formatBytes(...), $bytes),
                    $bytes[0] === 0 ? '' : number_format($bytes[1] / $bytes[0], 1),
                ];
            }) && $correct;
        }
        return $correct;
    }

    private static function formatBytes(int $bytes): string
    {
        return $bytes < 1e6 ? number_format($bytes / 1e3, 1) . ' kB' : number_format($bytes / 1e6, 1) . ' MB';
    }
}
