<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** Prints what skewed data costs, as a multiple of the time of uniform data. */
final class SkewTable
{
    public const ROWS = ['sort', 'argsort', 'top', 'keys', 'groupBy', 'unique', 'median'];

    /**
     * @param list<string> $names
     * @return bool whether every result was correct
     */
    public static function print(ArrayTimer $timer, int $size, array $names): bool
    {
        echo "\nSkewed data, ", number_format($size), " elements: the time over that of uniform data.\n";
        printHeader('Work', ...array_column(Pattern::cases(), 'value'));
        $correct = true;
        foreach ($names as $name) {
            $rows = array_map(fn (Pattern $pattern) => AlgorithmRows::all($size, $pattern)[$name], Pattern::cases());
            $correct = tryRow($rows[0]->title, function () use ($timer, $rows): array {
                $times = array_map($timer->seconds(...), $rows);
                $ratio = fn (float $seconds): string => number_format($seconds / $times[0], 2);
                return [Timing::format($times[0]), ...array_map($ratio, array_slice($times, 1))];
            }) && $correct;
        }
        return $correct;
    }
}
