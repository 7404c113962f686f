<?php

// One php-fpm request that computes with a persistent array, or that reads the worker's memory.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../autoload.php';

if (isset($_GET['gauge'])) {
    exit(json_encode($_GET['gauge'] === 'start' ? Gauge::start() : Gauge::read()));
}
$table = DeviceArray::persistent('table', fn () => DeviceArray::fromArray(range(1, 4096), DType::float32));
$factor = (int) $_GET['factor'];
Check::near('the sum', $table->mul($factor)->add(1)->sum(), $factor * 4096 * 4097 / 2 + 4096, 1e-5);
echo 'correct';
