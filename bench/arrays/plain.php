<?php

// Usage: plain.php ROW SIZE. Times and checks a row's loop, and prints the seconds on the last line.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

require __DIR__ . '/../autoload.php';

PlainPhp::requireJit();
[, $name, $size] = $_SERVER['argv'];
$row = ArrayRow::all((int) $size)[$name];
$inputs = array_map(fn (Input $input): array => $input->toList(), $row->inputs);
$loop = $row->loop ?? exit(1);

$watch = new Stopwatch();
$result = $loop(...$inputs);
$seconds = $watch->seconds();
($row->check)(...Values::ofEach($result), ...array_map(Values::of(...), $inputs));
unset($result);

// Beside a second of work, the JIT's own time is nothing.
echo "\n", $seconds > 1 ? $seconds : Timing::medians([fn () => $loop(...$inputs)], 3)[0];
