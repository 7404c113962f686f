<?php

// Usage: child.php php|loop JOB. Times the rows of a RowJob on DeviceArray or in plain PHP, as peer.py does in Python.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\{CommandQueue, DeviceArray, HostBuffer};
use Throwable;

require __DIR__ . '/../autoload.php';

/**
 * The seconds of a call, of which $calls are made before the wait. The work is done when it returns.
 *
 * @param list<mixed> $inputs
 */
function timeCall(Closure $work, array $inputs, int $calls, ?CommandQueue $queue, mixed &$result): float
{
    $result = null;
    $start = hrtime(true);
    for ($i = 0; $i < $calls; $i++) {
        $result = $work(...$inputs);
        if ($result instanceof DeviceArray) {
            $result->evaluate();
        }
    }
    if ($result instanceof DeviceArray) {
        $queue?->finish();
    }
    return (hrtime(true) - $start) / 1e9 / $calls;
}

function bytesOf(mixed $value): int
{
    return $value instanceof DeviceArray ? $value->size() * (new HostBuffer(1, $value->dtype()))->value_size() : 0;
}

function timeRow(RowJob $job, TextRow $row, ?CommandQueue $queue): RowTime
{
    $inputs = array_map(fn (RowInput $input) => $queue ? $input->toDeviceArray() : $input->toList(), $row->inputs);
    $queue?->finish();
    $work = $row->compile($queue ? 'php' : 'loop');
    $first = timeCall($work, $inputs, 1, $queue, $result);
    $calls = (int) ($row->marks['calls'] ?? 1);
    $later = [];
    for ($spent = 0.0; $spent < $job->repeatFor * (count($later) < 3 ? 10 : 1);) {
        $spent += $calls * $later[] = timeCall($work, $inputs, $calls, $queue, $result);
    }
    $values = Values::of($result);
    $stated = fn (string $line): ?float => isset($row->code[$line]) ? $row->compile($line)(...$inputs) : null;
    return new RowTime(
        $first,
        Timing::median($later ?: [$first]),
        $values->count,
        $values->sample($job->sample),
        ($stated('reads') ?? array_sum(array_map(bytesOf(...), $inputs))) + bytesOf($result),
        $stated('flops') ?? 0.0
    );
}

function answer(string $key, RowTime|string|null $outcome): void
{
    echo "\n= ", json_encode([RowJob::OURS, $key, $outcome], JSON_THROW_ON_ERROR), "\n";
}

[, $language, $file] = $_SERVER['argv'];
if ($language === 'loop') {
    PlainPhp::requireJit();
}
$queue = $language === 'loop' ? null : CommandQueue::shared();
$job = unserialize((string) file_get_contents($file));
$latest = [];
foreach ($job->rows as $key => $row) {
    if (($latest[$row->name] ?? 0) < $job->giveUpAt) {
        answer($key, null);
        try {
            answer($key, $time = timeRow($job, $row, $queue));
            $latest[$row->name] = $time->warm;
        } catch (Throwable $e) {
            answer($key, $e::class . ": {$e->getMessage()}");
        }
    }
}
