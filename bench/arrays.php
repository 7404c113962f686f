<?php

// Times DeviceArray beside CuPy, PyTorch and torch.compile on a GPU, or NumPy on a CPU device. See bench/README.md.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Exception;
use Rindow\OpenCL\CommandQueue;

use function Rindow\OpenCL\Examples\commandLine;

require __DIR__ . '/autoload.php';
require __DIR__ . '/table.php';
require __DIR__ . '/../examples/support/options.php';
require __DIR__ . '/../tests/support/process.php';

const ARRAYS_USAGE = <<<'TEXT'
    usage: tools/run bench/arrays.php [options]
      --only=A,B     only these rows, by name or by a pattern such as 'matmul*'
      --json=FILE    save the times
      --reuse=FILE   take the peers' times and the references from such a file, where it has them
      --no-peers     time DeviceArray alone; Python still gives the references
      --no-compile   leave out torch.compile
      --python=PATH  a Python with NumPy, and for a GPU CuPy and PyTorch (default: BENCH_PYTHON, or python3)
      --skew         in place of the table: sorted, reversed and lopsided data beside uniform data
      --growth       in place of the table: time and device memory at ten times the size
      --size=N       the number of elements for those two (default: 16M on a GPU, else 1M)
      --quick        tiny sizes: this checks the results, and its times mean nothing

    TEXT;

/** @return array<string, TextRow> */
function tableRows(bool $onGpu): array
{
    return TextRow::read('basic.txt', $onGpu) + TextRow::read('ordinary.txt', $onGpu)
        + TextRow::read('numerics.txt', $onGpu);
}

/** @param array<string, mixed> $options */
function printPeerTable(Device $device, ArrayTimer $timer, int $size, array $options): bool
{
    $known = tableRows($device->isGpu);
    $known = $options['quick'] ? array_map(fn (TextRow $row): TextRow => $row->shrunk(), $known) : $known;
    $rows = array_intersect_key($known, array_flip(chosenRows($options['only'], array_keys($known))) ?: $known);
    $products = Limits::productsFor($rows, $known);
    $peers = $options['no-peers'] ? [] : Comparison::peersOn($device, !$options['no-compile']);
    echo $device->heading();

    $job = new RowJob($rows + $products, $options['quick'] ? 1e-6 : 0.1);
    $comparison = Comparison::run($job, $device, $peers, $options['python'], $options['reuse']);
    $limits = new Limits($timer->copyRate($size), $products, $comparison);
    echo $limits->describe();
    $report = new ArrayReport($rows, $comparison, $limits);
    $report->printTable();
    $report->printMeans(TextRow::read('ordinary.txt', $device->isGpu));
    if ($options['json'] !== '') {
        $comparison->save($options['json']);
    }
    return $comparison->printFailures();
}

/** @param array<string, mixed> $options */
function printSkewAndGrowth(Device $device, ArrayTimer $timer, int $size, array $options): bool
{
    $known = array_keys(AlgorithmRows::all($size));
    $names = chosenRows($options['only'], $known);
    echo $device->heading();
    $correct = !$options['skew'] || SkewTable::print($timer, $size, $names ?: SkewTable::ROWS);
    return (!$options['growth'] || GrowthTable::print($timer, $size, $names ?: $known)) && $correct;
}

function compareArrays(): int
{
    $options = commandLine([
        ...['only' => '', 'json' => '', 'reuse' => '', 'python' => Peers::python(), 'size' => 0],
        ...array_fill_keys(['skew', 'growth', 'no-peers', 'no-compile', 'quick', 'help'], false),
    ]);
    if ($options['help']) {
        echo ARRAYS_USAGE, 'rows: ', implode('; ', array_keys(tableRows(true))), "\n";
        echo 'rows of --skew and --growth: ', implode(',', array_keys(AlgorithmRows::all(1 << 20))), "\n";
        return 0;
    }
    [$device, $queue] = [new Device(), CommandQueue::shared()];
    $timer = $options['quick'] ? new ArrayTimer($queue, 1, 0.0) : new ArrayTimer($queue, 11, 0.1);
    $size = 1 << ($options['quick'] ? 12 : ($device->isGpu ? 26 : 22));
    $correct = $options['skew'] || $options['growth']
        ? printSkewAndGrowth($device, $timer, $options['size'] ?: intdiv($size, 4), $options)
        : printPeerTable($device, $timer, $size, $options);
    echo $correct ? "\nEvery result was correct.\n" : '';
    return $correct ? 0 : 1;
}

ini_set('memory_limit', '-1');
try {
    exit(compareArrays());
} catch (Exception $e) {
    fwrite(STDERR, "bench: {$e->getMessage()}\n");
    exit(2);
}
