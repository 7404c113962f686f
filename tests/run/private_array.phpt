--TEST--
A kernel with a large private array runs over a large range
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needsPocl();
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, Program};

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$kernel = Program::fromSource($context, 'kernel void look_up(global int* data) {
    int id = get_global_id(0), squares[1024];
    for (int i = 0; i < 1024; i++) squares[i] = i * i + id;
    barrier(CLK_GLOBAL_MEM_FENCE);
    data[id] = squares[data[id]] - id;
}')->kernel('look_up');
$data = Buffer::fromArray($context, array_fill(0, 16384, 1000), DType::int32);
$kernel->run($queue, 16384, [$data]);
show(array_count_values($data->toArray($queue)));
?>
--EXPECT--
{"1000000":16384}
