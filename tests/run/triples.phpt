--TEST--
Rows of three elements are refused for a pointer to 3-vectors, which take the room of four
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, Program};

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$program = Program::fromSource($context, '
    kernel void vectors(global const float3* in, global float* out) { out[get_global_id(0)] = in[get_global_id(0)].z; }
    kernel void loads(global const float* in, global float* out) {
        out[get_global_id(0)] = vload3(get_global_id(0), in).z;
    }');
$out = zeros($context, 4, DType::float32);
$rows = array_chunk(range(1, 12), 3);
$written = zeros($context, 12, DType::float32);
$written->writeArray($queue, $rows);
$unpadded = [Buffer::fromArray($context, $rows, DType::float32), $written];
foreach ($unpadded as $in) {
    fails(fn () => $program->kernel('vectors')->run($queue, 3, [$in, $out]));
}
$program->kernel('loads')->run($queue, 4, [$unpadded[0], $out]);
show($out->toArray($queue));
$padded = Buffer::fromArray($context, array_map(fn ($row) => [0, 0, -$row[2], 0], $rows), DType::float32);
$program->kernel('vectors')->run($queue, 4, [$padded, $out]);
show($out->toArray($queue));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 0 (global float3* in) of kernel "vectors" must not be a buffer made from rows of 3, since a vector of three takes the room of four: pad each row to 4 numbers, or declare a pointer to scalars and use vload3()
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 0 (global float3* in) of kernel "vectors" must not be a buffer made from rows of 3, since a vector of three takes the room of four: pad each row to 4 numbers, or declare a pointer to scalars and use vload3()
[3.0,6.0,9.0,12.0]
[-3.0,-6.0,-9.0,-12.0]
