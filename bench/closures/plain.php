<?php

// Usage: plain.php WORKLOAD SCALE. Times a workload's plain loops for PlainPhp, which reads the last line.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

require __DIR__ . '/../autoload.php';

PlainPhp::requireJit();
[, $name, $scale] = $_SERVER['argv'];
$workload = new (Workload::ALL[$name])(Scale::from($scale));
$loops = $workload->plainLoops();
$arguments = array_map(fn ($input) => $input instanceof Series ? $input->toArray() : $input, $workload->inputs());
$arguments[] = $workload->output()->toArray();
$run = function () use ($loops, &$arguments): void {
    $loops(...$arguments);
};

$run();
$result = $workload->output()->pack((array) end($arguments));
[$seconds] = Timing::medians([$run], 5);
echo "\n$seconds ", base64_encode($result);
