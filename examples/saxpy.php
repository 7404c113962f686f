<?php

// A first kernel: y = a * x + y, with one work-item for each element.

declare(strict_types=1);

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, OpenCL, Program};

$context = Context::create();
$queue = new CommandQueue($context);
$saxpy = Program::fromSource($context, <<<'CL'
    kernel void saxpy(float a, global const float* x, global float* y) {
        size_t i = get_global_id(0);
        y[i] += a * x[i];
    }
    CL)->kernel('saxpy');

$x = Buffer::fromArray($context, [1, 2, 3], DType::float32);
$y = Buffer::fromArray($context, [4, 5, 6], DType::float32);
$saxpy->run($queue, 3, ['a' => 2, 'x' => $x, 'y' => $y]);

echo 'A first kernel on ', $context->getDevices()->getInfo(0, OpenCL::CL_DEVICE_NAME), ":\n";
echo '2 * [1, 2, 3] + [4, 5, 6] = [', implode(', ', $y->toArray($queue)), "]\n";
