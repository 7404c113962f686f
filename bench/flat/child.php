<?php

// Usage: child.php CASE COUNT. Prints the two readings of a method of Soak as JSON, on the last line.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

require __DIR__ . '/../autoload.php';
require __DIR__ . '/../../tests/support/process.php';

[, $case, $count] = $_SERVER['argv'];
echo "\n", json_encode(Soak::$case((int) $count));
