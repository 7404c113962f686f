<?php

// One php-fpm request that gets a context and a built program, anew or persistent, and proves that they work.

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, Program};

require __DIR__ . '/../autoload.php';

$source = (string) file_get_contents(__DIR__ . '/../kernels.cl');
$watch = new Stopwatch();
$context = $_GET['workload'] === 'fpm-persistent' ? Context::persistent() : Context::create();
$program = Program::fromSource($context, $source);
$seconds = $watch->seconds();

$queue = new CommandQueue($context);
$totals = Buffer::fromArray($context, [0], DType::float32);
$program->kernel('add')->run($queue, 1, [new Buffer($context, 4), $totals, 1]);
echo Answer::line($seconds, $totals->toArray($queue)[0], 0, $context);
