<?php

// Times DeviceArray from one element to ten million, beside NumPy and plain PHP. See bench/README.md.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Exception;
use RuntimeException;

use function Rindow\OpenCL\Examples\commandLine;

require __DIR__ . '/autoload.php';
require __DIR__ . '/svg.php';
require __DIR__ . '/table.php';
require __DIR__ . '/../examples/support/options.php';
require __DIR__ . '/../tests/support/process.php';

const SIZES_USAGE = <<<'TEXT'
    usage: tools/run bench/sizes.php [options]
      --only=A,B       only these rows
      --svg=FILE       draw the times too
      --sides          also with all work on the host, and with all on the device
      --from=N --to=N  the least and the greatest size (default: 1 and 10000000)
      --steps=N        how many sizes lie between two powers of ten (default: 5)
      --no-php         leave out the PHP loops
      --python=PATH    a Python with NumPy, which checks the results (default: BENCH_PYTHON, or python3)
      --quick          four tiny sizes: this checks the results, and its times mean nothing

    TEXT;
const PHP_LOOP = 'PHP loop';
const HOST_LIMITS = ['DeviceArray' => null, 'Host only' => '1G', 'Device only' => '0'];

/**
 * @param list<string> $names
 * @return array<string, TextRow> by "size name"
 */
function rowsOfSizes(array $names, int $from, int $to, int $steps): array
{
    $rows = [];
    for ($step = 0; ($size = (int) round($from * 10 ** ($step / $steps))) <= $to; $step++) {
        $known = TextRow::read('sizes.txt', false, $size);
        foreach ($names as $name) {
            $rows[array_product($known[$name]->inputs[0]->shape) . " $name"] = $known[$name];
        }
    }
    return $rows ?: throw new RuntimeException('--from is greater than --to');
}

/**
 * Runs each side, and checks its results against NumPy's.
 *
 * @param array<string, string|null> $hostLimits by side
 * @return array<string, array<string, array<int, float>>> seconds by work, side and size
 */
function measureCurves(RowJob $job, string $python, array $hostLimits, bool $withPhp): array
{
    $reference = $job->onNumPy($python);
    $job = new RowJob(array_intersect_key($job->rows, $reference), $job->repeatFor, $job->giveUpAt);
    $sides = [];
    foreach ($hostLimits as $side => $limit) {
        $sides[$side] = $job->onDeviceArray(Peers::php('ours', $limit === null ? [] : [Peers::HOST_LIMIT => $limit]));
    }
    $sides['NumPy'] = $reference;
    if ($withPhp) {
        $sides[PHP_LOOP] = $job->inPlainPhp() ?? [];
        echo $sides[PHP_LOOP] ? '' : "Plain PHP is left out: opcache or its JIT cannot be loaded\n";
    }
    $curves = [];
    foreach ($sides as $side => $times) {
        $job->check($times, $reference);
        foreach ($times as $key => $time) {
            $curves[$job->rows[$key]->name][$side][(int) $key] = $time->warm;
        }
    }
    return $curves;
}

/** @param array<string, array<int, float>> $sides */
function printCurves(string $work, array $sides): void
{
    printHeader($work, ...array_keys($sides));
    foreach (array_keys($sides['NumPy']) as $size) {
        $cell = fn (array $curve): string => isset($curve[$size]) ? Timing::format($curve[$size]) : '';
        printRow(number_format($size), ...array_values(array_map($cell, $sides)));
    }
}

/** @param array<int, float> $ratios by size */
function worstOf(array $ratios): string
{
    arsort($ratios);
    return $ratios === [] ? '' : sprintf('%.2f at %s', reset($ratios), number_format((int) key($ratios)));
}

/**
 * @param array<string, array<int, float>> $sides
 * @return list<string>
 */
function summaryCells(array $sides): array
{
    $steps = $overNumPy = $overBetter = [];
    $before = null;
    foreach ($sides['DeviceArray'] as $size => $seconds) {
        if ($before !== null) {
            $steps[$size] = $seconds / $size / $before;
        }
        $before = $seconds / $size;
        $overNumPy[$size] = $seconds / $sides['NumPy'][$size];
        $overBetter[$size] = $seconds / min($sides['Host only'][$size] ?? INF, $sides['Device only'][$size] ?? INF);
    }
    return array_map(worstOf(...), [$steps, $overNumPy, ...(isset($sides['Host only']) ? [$overBetter] : [])]);
}

function compareSizes(): void
{
    $flags = array_fill_keys(['sides', 'no-php', 'quick', 'help'], false);
    $range = ['from' => 1, 'to' => 10_000_000, 'steps' => 5];
    $options = commandLine(['only' => '', 'svg' => '', 'python' => Peers::python(), ...$range, ...$flags]);
    $known = array_keys(TextRow::read('sizes.txt', false));
    if ($options['help']) {
        echo SIZES_USAGE, 'rows: ', implode(',', $known), "\n";
        return;
    }
    $names = chosenRows($options['only'], $known) ?: $known;
    $job = $options['quick']
        ? new RowJob(rowsOfSizes($names, 1, 1000, 1), 1e-6)
        : new RowJob(rowsOfSizes($names, $options['from'], $options['to'], $options['steps']), 0.02, 0.5);
    echo $heading = (new Device())->heading();

    $hostLimits = array_slice(HOST_LIMITS, 0, $options['sides'] ? null : 1);
    $curves = measureCurves($job, $options['python'], $hostLimits, !$options['no-php']);
    foreach ($curves as $work => $sides) {
        printCurves($work, $sides);
    }
    $titles = ['Steepest rise of the time for an element', "Worst multiple of NumPy's time", "Of the faster side's"];
    printHeader('Work', ...array_slice($titles, 0, $options['sides'] ? 3 : 2));
    foreach ($curves as $work => $sides) {
        printRow($work, ...summaryCells($sides));
    }
    if ($options['svg'] !== '') {
        $svg = (new SizePlot($curves))->svg('Time against elements. ' . trim($heading));
        @file_put_contents($options['svg'], $svg) ?: throw new RuntimeException("$options[svg] cannot be written");
    }
    echo "\nEvery result was correct.\n";
}

try {
    compareSizes();
} catch (Exception $e) {
    fwrite(STDERR, "bench: {$e->getMessage()}\n");
    exit(1);
}
