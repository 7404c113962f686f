<?php

// Shows where the library workloads and the k-NN example spend their time on the current device. See bench/README.md.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Exception;
use RuntimeException;

require __DIR__ . '/autoload.php';
require_once __DIR__ . '/../tests/support/process.php';

function profileRow(Peers $peers, Row $row, Recorder $recorder): string
{
    $samples = 5;
    $worker = $peers->start('ours', $row, $recorder->ini, $recorder->launcher);
    $worker->sample($row);
    $since = hrtime(true);
    for ($taken = 0; $taken < $samples; $taken++) {
        $result = $worker->sample($row)->result;
        if ($result !== $row->expected) {
            throw new RuntimeException("the result of $row->id is $result, not $row->expected");
        }
    }
    $until = hrtime(true);
    // The trace is whole once the process has ended.
    unset($worker);
    $profile = new Profile($recorder->file, $since, $until);
    return $profile->text("$row->title, $recorder->name", ($until - $since) / 1e9, $samples * $row->count);
}

function profileKnn(Recorder $recorder): string
{
    $settings = [];
    foreach ($recorder->ini as $name => $value) {
        $settings["rindow_opencl.$name"] = $value;
    }
    $since = hrtime(true);
    $command = [...$recorder->launcher, ...Peers::php('ours', $settings), __DIR__ . '/../examples/knn.php'];
    [$output, $ending] = runProcess($command, 600);
    $until = hrtime(true);
    if ($ending !== 'exit 0') {
        return "\nAbsent: examples/knn.php: $output";
    }
    $profile = new Profile($recorder->file, $since, $until);
    return $profile->text("examples/knn.php, the whole process, $recorder->name", ($until - $since) / 1e9, 1);
}

try {
    ini_set('memory_limit', '-1');
    $device = new Device();
    $peers = new Peers($device);
    $folder = scratchDirectory();
    $recorders = [Recorder::ofDevice($folder), Recorder::ofHost($folder)];
    echo "Device: $device->name ($device->platform)\n";
    foreach ((new Rows($device->isGpu))->all() as $row) {
        if (!in_array($row->workload, ['matrix', 'train'], true)) {
            continue;
        }
        $absence = $peers->absence('ours', $row);
        echo $absence === null
            ? implode(array_map(fn (Recorder $each): string => profileRow($peers, $row, $each), $recorders))
            : "Absent: $row->id: $absence.\n";
    }
    echo implode(array_map(profileKnn(...), $recorders));
} catch (Exception $e) {
    fwrite(STDERR, "profile: {$e->getMessage()}\n");
    exit(2);
}
