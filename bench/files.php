<?php

// Times saving and loading arrays, beside NumPy and the safetensors library. Each side checks the other's files.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Exception;
use Rindow\OpenCL\{DeviceArray, DType};
use RuntimeException;

use function Rindow\OpenCL\Examples\commandLine;

require __DIR__ . '/table.php';
require __DIR__ . '/../examples/support/options.php';
require __DIR__ . '/../tests/support/process.php';

const FILES_USAGE = <<<'TEXT'
    usage: tools/run bench/files.php [options]
      --mebibytes=N   the size of the large array (default 256; a sixteenth of that is compressed)
      --python=PATH   a Python with NumPy and safetensors (default: BENCH_PYTHON, or python3)

    TEXT;

function leastSeconds(callable $work, int $rounds, ?callable $before = null): float
{
    $least = INF;
    for ($round = 0; $round < $rounds; $round++) {
        $before === null || $before();
        $start = hrtime(true);
        $work();
        $least = min($least, (hrtime(true) - $start) / 1e9);
    }
    return $least;
}

/** @return list<string> the cells of one row */
function timeFiles(string $folder, string $python, string $format, bool $compress, int $count, int $length): array
{
    $arrays = [];
    for ($index = 0; $index < $count; $index++) {
        // Numbers of two digits compress about as measurements do.
        $arrays["a$index"] = DeviceArray::normal($length, $index, DType::float32)->round(2)->evaluate();
    }
    [$source, $ours, $theirs] = ["$folder/source.safetensors", "$folder/ours.$format", "$folder/theirs.$format"];
    $rounds = $count * $length > 1_000_000 ? 5 : 50;
    $save = fn () => $format === 'npy' ? $arrays['a0']->save($ours) : DeviceArray::saveAll($ours, $arrays, $compress);
    $load = fn (): array => $format === 'npy' ? ['a0' => DeviceArray::load($theirs)] : DeviceArray::loadAll($theirs);

    DeviceArray::saveAll($source, $arrays);
    $save();
    $times = [leastSeconds($save, $rounds, fn () => unlink($ours)), leastSeconds($save, $rounds)];
    $command = [$python, __DIR__ . '/files.py', $source, $ours, $theirs, $compress ? '1' : '0', "$rounds"];
    [$output, $ending] = runProcess($command, 600);
    /** @var list<float> $peer */
    $peer = $ending === 'exit 0' ? json_decode($output) : throw new RuntimeException("$python: $output");
    $times[] = leastSeconds($load, $rounds);
    $loaded = $load();
    foreach ($arrays as $name => $array) {
        if (!$loaded[$name]->equals($array)) {
            throw new RuntimeException("what DeviceArray loaded from .$format differs");
        }
    }
    $cell = fn (float $own, float $other): string
        => sprintf('%.3f / %.3f: %.1fx', $own * 1e3, $other * 1e3, $other / $own);
    $label = ".$format" . ($compress ? ', compressed' : '');
    return [$label, "$count x " . number_format($length), ...array_map($cell, $times, $peer)];
}

try {
    $options = commandLine(['mebibytes' => 256, 'python' => getenv('BENCH_PYTHON') ?: 'python3', 'help' => false]);
    if ($options['help']) {
        exit(FILES_USAGE);
    }
    $folder = scratchDirectory();
    echo "Milliseconds of DeviceArray / of the peer, and how many times as fast that is.\n";
    printHeader('Format', 'float32', 'Save a new file', 'Replace a file', 'Load');
    foreach ([['npy', false], ['npz', false], ['npz', true], ['safetensors', false]] as [$format, $compress]) {
        $large = (int) $options['mebibytes'] << ($compress ? 14 : 18);
        foreach ([[1, 1000], ...($format === 'npy' ? [] : [[200, 1000]]), [1, $large]] as [$count, $length]) {
            printRow(...timeFiles($folder, (string) $options['python'], $format, $compress, $count, $length));
        }
    }
} catch (Exception $e) {
    fwrite(STDERR, "files.php: {$e->getMessage()}\n");
    exit(1);
}
