<?php

// Usage: child.php php|loop JOB. Times the rows of a RowJob on DeviceArray or in plain PHP, as peer.py does in NumPy.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\{CommandQueue, DeviceArray};

require __DIR__ . '/../autoload.php';

/**
 * The seconds of a call. The work is done when it returns.
 *
 * @param list<mixed> $inputs
 */
function timeCall(Closure $work, array $inputs, ?CommandQueue $queue, mixed &$result): float
{
    $result = null;
    $start = hrtime(true);
    $result = $work(...$inputs);
    if ($result instanceof DeviceArray) {
        $result->evaluate();
        $queue?->finish();
    }
    return (hrtime(true) - $start) / 1e9;
}

function timeRow(RowJob $job, TextRow $row, ?CommandQueue $queue): RowTime
{
    $inputs = array_map(fn (RowInput $input) => $queue ? $input->toDeviceArray() : $input->toList(), $row->inputs);
    $queue?->finish();
    $work = $row->compile($queue ? 'php' : 'loop');
    $first = timeCall($work, $inputs, $queue, $result);
    $later = [];
    for ($spent = 0.0; $spent < $job->repeatFor * (count($later) < 3 ? 10 : 1);) {
        $spent += $later[] = timeCall($work, $inputs, $queue, $result);
    }
    $values = Values::of($result);
    return new RowTime($first, Timing::median($later ?: [$first]), $values->count, $values->sample($job->sample));
}

[, $language, $file] = $_SERVER['argv'];
if ($language === 'loop') {
    PlainPhp::requireJit();
}
$queue = $language === 'loop' ? null : CommandQueue::shared();
$job = unserialize((string) file_get_contents($file));
$times = $latest = [];
foreach ($job->rows as $key => $row) {
    if (($latest[$row->name] ?? 0) < $job->giveUpAt) {
        $times[$key] = timeRow($job, $row, $queue);
        $latest[$row->name] = $times[$key]->warm;
    }
}
echo "\n= ", json_encode($times, JSON_THROW_ON_ERROR), "\n";
