<?php

// The unit of first-run.php: a process that builds and runs one small OpenCL C kernel.

declare(strict_types=1);

use Rindow\OpenCL\{Buffer, CommandQueue, DType, Program};

$queue = CommandQueue::shared();
$values = Buffer::fromArray($queue->getContext(), [1, 2, 3], DType::int32);
$source = 'kernel void twice(global int *values) { values[get_global_id(0)] *= 2; }';
Program::fromSource($queue->getContext(), $source)->kernel('twice')->run($queue, 3, [$values]);
exit($values->toArray($queue) === [2, 4, 6] ? 0 : 1);
