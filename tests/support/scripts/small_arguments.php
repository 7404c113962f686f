<?php

// Hands arrays that the host has computed to the device, in each way that there is. tools/remote can run it too.

use Rindow\OpenCL\{ClosureKernel, CommandQueue, Context, DeviceArray, DType, Grid, HostBuffer, Program};

require __DIR__ . '/../arrays.php';

$fresh = fn () => (arrayOf([0, 1, 2]) + 1)->evaluate();
$add = Program::fromSource(queue()->getContext(), <<<'CL'
    kernel void add(global const long* from, global long* to) { to[get_global_id(0)] += from[get_global_id(0)]; }
    CL)->kernel('add');

echo "a Kernel\n";
[$from, $to] = [$fresh(), $fresh() * 10];
$add->run(queue(), 3, [$from, $to]);
show([$to->sum(), $to[2], $to * 2]);

echo "a const argument that stays bound sees each kind of write\n";
$writes = [
    fn () => $from[0] = 100,
    fn () => $from['1:'] = [200, 300],
    fn () => $from[$from->gt(250)] = 3000,
    fn () => $from[[1]] = 2000,
    fn () => $from[':'] = $from * -1,
];
foreach ($writes as $write) {
    $to[':'] = 0;
    $write();
    $add->run(queue(), 3);
    show($to);
}

echo "a write after a launch does not reach it\n";
$add->run(queue(), 3, [$from = $fresh(), $to = $fresh()]);
$from[0] = 50;
show([$to, $from]);

echo "a ClosureKernel, by argument and by capture\n";
[$factors, $table] = [$fresh(), $fresh()[':, None'] * [1, 10]];
$scale = new ClosureKernel(fn (array &$column) => $column[Grid::index()] *= $factors[Grid::index()]);
$scale->run(queue(), 3, [$table[':, 1']]);
$factors[2] = -1;
$table[0][0] = 7;
$scale->run(queue(), 3, [$table[':, 0']]);
show([$table, $table->sum(0)]);

echo "a Buffer\n";
$array = $fresh();
$array[1] = 5;
$buffer = $array->buffer();
show($buffer->toArray(queue()));
$buffer->write(queue(), HostBuffer::fromArray([7, 8, 9], DType::int64));
show([$array[0], $array->sum()]);
$array[2] = 0;
$twin = DeviceArray::fromBuffer($buffer);
$twin[0] = 1;
show([$buffer->toArray(queue()), $array, $twin + 1]);

echo "another queue, and another context\n";
foreach ([otherQueue(), new CommandQueue(Context::create())] as $queue) {
    $array = $fresh();
    $copy = $array->to($queue);
    [$array[0], $copy[1]] = [8, 9];
    show([$array, $copy * 2, $copy->queue() === $queue, $copy->buffer()->toArray($queue)]);
}

echo "a persistent array\n";
DeviceArray::persistent('small', $fresh)[0] = 4;
$add->run(queue(), 3, [$fresh(), DeviceArray::persistent('small', $fresh)]);
show(DeviceArray::persistent('small', $fresh));

echo "small and large work together\n";
$large = DeviceArray::arange(100) * $fresh()[':, None'];
$large[2][99] = 0;
show([$large->sum(1) + $fresh(), $large[1][50]]);
