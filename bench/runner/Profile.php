<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** Sums up a stretch of a trace: what the device ran, or whose time the host's was, for one repetition. */
final class Profile
{
    private const SMALLEST_SHARE = 0.0005;

    /** @var array<string, array<string, list<float>>> category => name => seconds of each slice */
    private array $slices = [];

    /** The bounds are on the clock of hrtime(), in nanoseconds. */
    public function __construct(string $traceFile, float $since, float $until)
    {
        $records = json_decode((string) file_get_contents($traceFile), true, flags: JSON_THROW_ON_ERROR);
        /** @var list<array{ph: string, cat: string, name: string, ts: float, dur: float}> $records */
        foreach ($records as $record) {
            if ($record['ph'] === 'X' && $record['ts'] * 1e3 >= $since && $record['ts'] * 1e3 < $until) {
                $this->slices[$record['cat']][$record['name']][] = $record['dur'] / 1e6;
            }
        }
    }

    public function text(string $title, float $seconds, int $repetitions): string
    {
        $line = fn (string $name, int $calls, float $total): array => [
            $name,
            $calls > 0 ? (string) round($calls / $repetitions, 1) : '',
            Report::duration($total / $repetitions),
            sprintf('%.1f%%', 100 * $total / $seconds),
        ];
        $lines = [];
        $sides = [
            'command' => 'device',
            'lead-in' => 'CLBlast, before its last kernels',
            'create' => 'host, creating',
            'build' => 'host, building',
            'driver' => 'in the driver',
            'sample' => 'outside the driver',
        ];
        foreach (array_intersect_key($sides, $this->slices) as $category => $side) {
            $byName = $this->slices[$category];
            $all = array_merge(...array_values($byName));
            $calls = fn (array $times): int => $category === 'sample' ? 0 : count($times);
            $lines[] = $line("$side: in all", $calls($all), array_sum($all));
            uasort($byName, fn (array $a, array $b): int => array_sum($b) <=> array_sum($a));
            foreach ($byName as $name => $times) {
                if (array_sum($times) >= self::SMALLEST_SHARE * $seconds) {
                    $lines[] = $line("  $name", $calls($times), array_sum($times));
                }
            }
        }
        $head = ["$title: " . Report::duration($seconds / $repetitions), 'Calls', 'Time', 'Of the whole'];
        return Report::table($head, $lines);
    }
}
