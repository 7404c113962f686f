<?php

// The work of tests/clblast/trace.phpt: a routine that takes two kernels.

use Rindow\OpenCL\{Buffer, DType};
use Rindow\OpenCL\CLBlast\Blas;

require __DIR__ . '/../common.php';

[$context, $queue] = contextAndQueue();
$x = Buffer::fromArray($context, [1, 2, 3], DType::float32);
(new Blas())->dot(3, $result = zeros($context, 1, DType::float32), 0, $x, 0, 1, $x, 0, 1, $queue);
show($result->toArray($queue));
