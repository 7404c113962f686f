<?php

// Times DeviceArray beside its peers on seeded random work, to find what nobody has tuned. See bench/README.md.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Exception;
use RuntimeException;

use function Rindow\OpenCL\Examples\commandLine;

require __DIR__ . '/autoload.php';
require __DIR__ . '/table.php';
require __DIR__ . '/../examples/support/options.php';
require __DIR__ . '/../tests/support/process.php';

const SWEEP_USAGE = <<<'TEXT'
    usage: tools/run bench/random-work.php [options]
      --seed=N       another draw (default: 1)
      --cases=N      how many, which the kinds share evenly (default: 100)
      --kinds=A,B    only these kinds
      --only=A,B     only these of the cases, by name or by a pattern such as 'sort *'
      --rows=FILE    in place of a draw, the rows in this file, such as cases that were printed
      --worst=N      how many cases to print (default: 10)
      --compile      on a GPU, torch.compile too, which takes seconds for each case
      --json=FILE    save the times
      --reuse=FILE   take the peers' times and the references from such a file, where it has them
      --python=PATH  a Python with NumPy, and for a GPU CuPy and PyTorch (default: BENCH_PYTHON, or python3)
      --quick        tiny sizes: this checks the results, and its times mean nothing

    TEXT;

/**
 * A case depends on its name and the seed, and not on which others are drawn.
 *
 * @param non-empty-list<string> $kinds
 * @param array{int, int} $sizes
 */
function drawCases(array $kinds, int $count, int $seed, array $sizes, bool $onGpu): string
{
    $cases = [];
    for ($i = 0; $i < $count; $i++) {
        $kind = $kinds[$i % count($kinds)];
        $draw = new Draw("$kind " . (intdiv($i, count($kinds)) + 1), $seed, $sizes, $onGpu);
        $cases[] = $draw->text((new Kinds($draw))->$kind());
    }
    return implode("\n\n", $cases);
}

/** @param array<string, float> $ratios */
function printKinds(array $ratios): void
{
    $kinds = [];
    foreach ($ratios as $name => $ratio) {
        $kinds[preg_replace('/ \d+$/', '', $name)][] = $ratio;
    }
    $means = array_map(Comparison::geometricMean(...), $kinds);
    asort($means);
    printHeader('Kind', 'Cases', 'Fastest peer / ours', 'Least', 'Greatest');
    foreach ($means as $kind => $mean) {
        $figures = array_map(fn (float $x) => number_format($x, 2), [$mean, min($kinds[$kind]), max($kinds[$kind])]);
        printRow((string) $kind, (string) count($kinds[$kind]), ...$figures);
    }
}

/** @param array<string, TextRow> $rows */
function printWorst(Comparison $comparison, array $rows, int $count): void
{
    foreach (array_slice($comparison->ratios(), 0, $count) as $name => $ratio) {
        $times = [];
        foreach ([RowJob::OURS, ...array_keys($comparison->peerSeconds($name))] as $side) {
            $times[] = "$side " . Timing::format($comparison->time($side, $name)->warm ?? NAN);
        }
        printf("\n# %.2f: %s\n%s\n", $ratio, implode(', ', $times), $rows[$name]->text);
    }
}

function sweep(): bool
{
    $options = commandLine([
        ...['seed' => 1, 'cases' => 100, 'worst' => 10, 'python' => Peers::python()],
        ...array_fill_keys(['kinds', 'only', 'rows', 'json', 'reuse'], ''),
        ...array_fill_keys(['compile', 'quick', 'help'], false),
    ]);
    if ($options['help']) {
        echo SWEEP_USAGE, 'kinds: ', implode(',', Kinds::NAMES), "\n";
        return true;
    }
    $device = new Device();
    $kinds = chosenRows($options['kinds'], Kinds::NAMES) ?: Kinds::NAMES;
    $sizes = $options['quick'] ? [1 << 8, 1 << 12] : ($device->isGpu ? [1 << 20, 1 << 26] : [1 << 18, 1 << 22]);
    $text = $options['rows'] === ''
        ? drawCases($kinds, $options['cases'], $options['seed'], $sizes, $device->isGpu)
        : (@file_get_contents($options['rows']) ?: throw new RuntimeException("$options[rows] cannot be read"));
    $rows = TextRow::parse($text, $device->isGpu);
    $rows = array_intersect_key($rows, array_flip(chosenRows($options['only'], array_keys($rows))) ?: $rows);
    $peers = Comparison::peersOn($device, $options['compile']);
    echo $device->heading(), 'Peers: ', implode(', ', $peers), "\n";

    $job = new RowJob($rows, $options['quick'] ? 1e-6 : 0.03);
    $comparison = Comparison::run($job, $device, $peers, $options['python'], $options['reuse']);
    $ratios = $comparison->ratios();
    printKinds($ratios);
    printWorst($comparison, $rows, $options['worst']);
    $slow = count(array_filter($ratios, fn (float $ratio): bool => $ratio < 0.5));
    $summary = "\nFastest peer / ours: geometric mean %.2f of %d cases, %d of them under 0.5.\n";
    printf($summary, Comparison::geometricMean($ratios), count($ratios), $slow);
    if ($options['json'] !== '') {
        $comparison->save($options['json']);
    }
    $correct = $comparison->printFailures();
    echo $correct ? "\nEvery result was correct.\n" : '';
    return $correct;
}

ini_set('memory_limit', '-1');
try {
    exit(sweep() ? 0 : 1);
} catch (Exception $e) {
    fwrite(STDERR, "bench: {$e->getMessage()}\n");
    exit(2);
}
