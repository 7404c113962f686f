<?php

// Shows where the library workloads and the k-NN example spend their time on the current device. See bench/README.md.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Exception;
use RuntimeException;

require __DIR__ . '/autoload.php';
require_once __DIR__ . '/../tests/support/process.php';

function profileRow(Peers $peers, Row $row, string $trace): string
{
    $worker = $peers->start('ours', $row, ['trace' => $trace]);
    $worker->sample($row);
    $since = hrtime(true);
    $sample = $worker->sample($row);
    if ($sample->result !== $row->expected) {
        throw new RuntimeException("the result of $row->id is $sample->result, not $row->expected");
    }
    // The trace is whole once the process has ended.
    unset($worker);
    return (new Profile($trace, $since))->text($row->title, $sample->seconds, $row->count);
}

function profileKnn(string $trace): string
{
    $watch = new Stopwatch();
    $php = Peers::php('ours', ['rindow_opencl.trace' => $trace]);
    [$output, $ending] = runProcess([...$php, __DIR__ . '/../examples/knn.php'], 600);
    return $ending === 'exit 0'
        ? (new Profile($trace, 0))->text('examples/knn.php, the whole process', $watch->seconds(), 1)
        : "\nAbsent: examples/knn.php: $output";
}

try {
    $device = new Device();
    $peers = new Peers($device);
    $trace = scratchDirectory() . '/trace.json';
    echo "Device: $device->name ($device->platform)\n";
    foreach ((new Rows($device->isGpu))->all() as $row) {
        if (in_array($row->workload, ['matrix', 'train'], true)) {
            $absence = $peers->absence('ours', $row);
            echo $absence === null ? profileRow($peers, $row, $trace) : "Absent: $row->id: $absence.\n";
        }
    }
    echo profileKnn($trace);
} catch (Exception $e) {
    fwrite(STDERR, "profile: {$e->getMessage()}\n");
    exit(2);
}
