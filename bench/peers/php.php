<?php

// The PHP peers: ours, old, ffi, and pack (no binding at all). bench/README.md describes the protocol.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use LogicException;

require __DIR__ . '/../autoload.php';

function prepare(?Session $session, string $workload, int $size): Workloads
{
    if (str_contains($workload, 'array')) {
        return new Conversions($session, $size);
    }
    $session ?? throw new LogicException("$workload needs a binding");
    return match ($workload) {
        'write', 'read' => new Transfers($session, $size, pinned: false),
        'pinned-write', 'pinned-read' => new Transfers($session, $size, pinned: true),
        'matrix' => new MatrixChain($session, $size),
        'train' => new Training($session),
        default => new Launches($session, $size),
    };
}

/** Resident bytes, now (VmRSS) or at their peak (VmHWM). */
function memory(string $field): int
{
    return preg_match("/^$field:\s+(\d+)/m", (string) @file_get_contents('/proc/self/status'), $match)
        ? 1024 * (int) $match[1]
        : 0;
}

[, $peer, $platform, $device, $kernelFile] = $_SERVER['argv'];
if ($libraries = getenv('RINDOW_OPENCL_LIBRARIES')) {
    require $libraries;
}
$binding = Binding::tryFrom($peer);
$session = $binding ? new Session($binding, $platform, (int) $device, (string) file_get_contents($kernelFile)) : null;

// Memory is counted from here: the driver's start and the compiler are no part of a workload.
@file_put_contents('/proc/self/clear_refs', '5');
$baseline = memory('VmRSS');
$prepared = [];
while (($line = fgets(STDIN)) !== false) {
    [$workload, $size, $count] = explode(' ', trim($line));
    if (!isset($prepared["$workload $size"])) {
        $prepared = [];
        $prepared["$workload $size"] = prepare($session, $workload, (int) $size);
    }
    [$seconds, $result] = $prepared["$workload $size"]->run($workload, (int) $count);
    echo Answer::line($seconds, $result, memory('VmHWM') - $baseline, $prepared["$workload $size"]->context());
}
