<?php

// Prints 42 by a kernel that no cache has seen, so that the driver must compile and link it.

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, Program};

$context = Context::create();
$queue = new CommandQueue($context);
$salt = random_int(0, 1 << 30);
$data = Buffer::fromArray($context, [$salt + 42], DType::int32);
$program = Program::fromSource($context, "kernel void k(global int* data) { *data -= $salt; }");
$program->kernel('k')->run($queue, 1, [$data]);
echo $data->toArray($queue)[0];
