<?php

// Times Rubix ML in plain PHP, on its C extension, and on packages/tensor and packages/rubix. See bench/README.md.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Exception;
use RuntimeException;

use function Rindow\OpenCL\Examples\commandLine;

require __DIR__ . '/autoload.php';
require __DIR__ . '/table.php';
require __DIR__ . '/rubix/RubixJobs.php';
require __DIR__ . '/../examples/support/options.php';
require __DIR__ . '/../tests/support/process.php';

const RUBIX_USAGE = <<<'TEXT'
    usage: RINDOW_OPENCL_LIBRARIES=vendor/autoload.php tools/run bench/rubix.php [options]
      --only=A,B     only these jobs
      --tables=A,B   images (2,000 of them), few (150), small (150 rows of 4 features), all (60,000; not by default)
      --float32      give packages/rubix that dtype
      --ours         leave out plain PHP and the C extension
    RINDOW_OPENCL_LIBRARIES is the autoloader of a project with rubix/ml and the original rubix/tensor.
    BENCH_TENSOR_EXTENSION is the tensor.so of the C extension.

    TEXT;
/** The title, the options of job.php, the rows of some jobs, the processes of each side, and the calls in ours. */
const RUBIX_TABLES = [
    'images' => ['2,000 images, 200 queries', ['--rows=2000', '--queries=200'], ['dbscan' => 500, 'tsne' => 300], 1, 6],
    'few' => ['150 images, 30 queries', ['--rows=150', '--queries=30'], [], 1, 6],
    'small' => ['150 rows of 4 features, 30 queries', ['--rows=150', '--queries=30', '--pooled'], [], 5, 4],
    'all' => ['60,000 images, 10,000 queries', ['--rows=60000', '--queries=10000'], [], 1, 2],
];

/**
 * @param list<string> $arguments
 * @return array{float, float, int, float} the first time, the least of later ones, the peak memory and the score
 */
function timeSide(string $side, array $arguments, int $processes, int $calls): array
{
    $php = Peers::php($side === 'ours' ? 'ours' : 'php');
    if ($opcache = loadedLibrary('opcache.so')) {
        $jit = ['enable_cli=1', 'file_update_protection=0', 'jit=tracing', 'jit_buffer_size=64M'];
        array_push($php, "-dzend_extension=$opcache", ...array_map(fn (string $ini): string => "-dopcache.$ini", $jit));
    }
    if ($side === 'ext') {
        $php[] = '-dextension=' . getenv('BENCH_TENSOR_EXTENSION');
    }
    $command = [...$php, __DIR__ . '/rubix/job.php', ...$arguments, "--calls=$calls"];
    [$first, $later] = [INF, INF];
    do {
        $output = Child::run($side === 'ours' ? [...$command, '--ours'] : $command, Caches::empty())->output;
        [$seconds, $bytes, $score] = Child::answerIn($output);
        [$first, $later] = [min($first, array_shift($seconds)), min([$later, ...$seconds])];
    } while (--$processes > 0);
    return [$first, $later, $bytes, $score];
}

/**
 * @param list<string> $peers
 * @param list<string> $arguments
 * @param list<string> $ownArguments
 * @return list<string>
 */
function cellsOfJob(
    string $scoreName,
    array $peers,
    array $arguments,
    array $ownArguments,
    int $processes,
    int $calls,
): array {
    $runs = array_map(fn (string $side) => timeSide($side, $arguments, $processes, 1), array_combine($peers, $peers));
    $runs['ours'] = [$cold, $warm] = timeSide('ours', [...$arguments, ...$ownArguments], $processes, $calls);
    $time = fn (float $seconds): string => number_format($seconds * 1e3, $seconds < 0.1 ? 1 : 0);
    $gain = fn (string $side): string => isset($runs[$side])
        ? sprintf('%.1f×, %.1f×', $runs[$side][0] / $cold, $runs[$side][0] / $warm)
        : '';
    return [
        ...array_map(fn (string $side): string => isset($runs[$side]) ? $time($runs[$side][0]) : '', ['php', 'ext']),
        $time($cold),
        $time($warm),
        $gain('php'),
        $gain('ext'),
        "$scoreName " . implode(', ', array_map(fn (array $run): string => sprintf('%.3f', $run[3]), $runs)),
        implode(', ', array_map(fn (array $run): int => $run[2] >> 20, $runs)),
    ];
}

function printRubixTables(): bool
{
    $flags = ['float32' => false, 'ours' => false, 'help' => false];
    $options = commandLine(['only' => '', 'tables' => 'images,few,small', ...$flags]);
    if ($options['help']) {
        echo RUBIX_USAGE, 'jobs: ', implode(',', array_keys(RubixJobs::ALL)), "\n";
        return true;
    }
    $names = chosenRows($options['only'], array_keys(RubixJobs::ALL)) ?: array_keys(RubixJobs::ALL);
    is_file((string) getenv('RINDOW_OPENCL_LIBRARIES')) || throw new RuntimeException("\n" . RUBIX_USAGE);
    $sides = $options['ours'] ? [] : (getenv('BENCH_TENSOR_EXTENSION') ? ['php', 'ext'] : ['php']);
    echo (new Device())->heading(), 'PHP runs ', loadedLibrary('opcache.so') ? 'with' : 'without', " the JIT.\n";

    $holds = true;
    foreach (chosenRows($options['tables'], array_keys(RUBIX_TABLES)) as $table) {
        [$heading, $arguments, $rows, $processes, $calls] = RUBIX_TABLES[$table];
        $times = ['Plain PHP, ms', 'ext-tensor', 'Ours, cold', 'Ours, warm'];
        printHeader($heading, ...$times, ...['Gain on PHP', 'Gain on ext-tensor', 'Score of each', 'Peak MiB of each']);
        foreach ($names as $name) {
            [$title, $scoreName, $peers] = RubixJobs::ALL[$name];
            $count = $rows[explode('-', $name)[0]] ?? null;
            $holds = tryRow($count ? "$title, $count rows" : $title, fn (): array => cellsOfJob(
                $scoreName,
                $table === 'all' ? [] : array_values(array_intersect($peers, $sides)),
                ["--job=$name", ...$arguments, ...$count ? ["--rows=$count"] : []],
                $options['float32'] ? ['--float32'] : [],
                $processes,
                $calls,
            )) && $holds;
        }
    }
    return $holds;
}

try {
    exit(printRubixTables() ? 0 : 1);
} catch (Exception $e) {
    fwrite(STDERR, "bench/rubix.php: {$e->getMessage()}\n");
    exit(1);
}
