<?php

// Draws the results of `bench/run.php --json=FILE` as SVG: php bench/chart.php FILE > chart.svg
// Each peer is a mark at its time divided by this extension's, on a logarithmic axis. Left of 1 is a loss.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

require __DIR__ . '/autoload.php';
require __DIR__ . '/svg.php';

const WIDTH = 900;
const LEFT = 350;
const RIGHT = WIDTH - 30;
const TOP = 80;
const ROW_HEIGHT = 30;
const COLOURS = ['c' => '#222', 'pack' => '#cc79a7', 'old' => '#e69f00', 'ffi' => '#0072b2', 'python' => '#009e73'];

function mark(float $x, float $y, string $peer): string
{
    return sprintf("<circle cx='%.1F' cy='%.1F' r='4' fill='%s'/>\n", $x, $y, COLOURS[$peer]);
}

/** @param non-empty-list<array{title: string, ours: float, ratios: non-empty-array<string, float>}> $rows */
function chart(string $device, array $rows): string
{
    $powers = array_map(fn (float $ratio): float => log($ratio, 2), array_merge(...array_map(
        fn (array $row): array => array_values($row['ratios']),
        $rows,
    )));
    [$least, $most] = [(int) floor(min([-1, ...$powers])), (int) ceil(max([1, ...$powers]))];
    $x = fn (float $ratio): float => LEFT + (log($ratio, 2) - $least) / ($most - $least) * (RIGHT - LEFT);
    $bottom = TOP + count($rows) * ROW_HEIGHT;

    $svg = text(10, 22, "$device: each peer's time as a multiple of this extension's. Left of 1× the peer is faster.");
    foreach (array_keys(COLOURS) as $i => $peer) {
        $svg .= mark(LEFT + 108 * $i, 46, $peer) . text(LEFT + 108 * $i + 9, 50, Peers::NAMES[$peer]);
    }
    for ($power = $least; $power <= $most; $power++) {
        $svg .= line($x(2 ** $power), TOP, $x(2 ** $power), $bottom, $power === 0 ? '#222' : '#ddd')
            . text($x(2 ** $power), TOP - 6, $power < 0 ? '1/' . 2 ** -$power : 2 ** $power . '×', 'middle');
    }
    foreach ($rows as $i => $row) {
        $y = TOP + ($i + 0.5) * ROW_HEIGHT;
        $svg .= text(10, $y + 4, $row['title']) . text(LEFT - 15, $y + 4, Report::duration($row['ours']), 'end')
            . line(10, $y + ROW_HEIGHT / 2, RIGHT, $y + ROW_HEIGHT / 2, '#eee');
        foreach (array_keys(COLOURS) as $lane => $peer) {
            // Lanes keep equal times from hiding each other.
            $svg .= isset($row['ratios'][$peer]) ? mark($x($row['ratios'][$peer]), $y + 4 * ($lane - 2), $peer) : '';
        }
    }
    return picture(WIDTH, $bottom + 10, $svg);
}

$path = $_SERVER['argv'][1] ?? '';
$results = is_file($path) ? json_decode((string) file_get_contents($path), true) : null;
$rows = [];
foreach (($results['version'] ?? null) === Report::JSON_VERSION ? $results['rows'] : [] as $row) {
    $ours = (float) ($row['peers']['ours']['seconds'] ?? 0);
    $others = $ours > 0 ? array_intersect_key($row['peers'], COLOURS) : [];
    if ($others !== []) {
        $ratios = array_map(fn (array $cell): float => $cell['seconds'] / $ours, $others);
        $rows[] = ['title' => (string) $row['title'], 'ours' => $ours, 'ratios' => $ratios];
    }
}
if ($rows === []) {
    fwrite(STDERR, "usage: php bench/chart.php FILE, where bench/run.php --json=FILE compared at least two peers\n");
    exit(2);
}
echo chart($results['device']['name'], $rows);
