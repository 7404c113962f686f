--TEST--
Arrays of two queues do not mix, and to() copies
--FILE--
<?php

use Rindow\OpenCL\{CommandQueue, Context, DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

[$near, $far] = [otherQueue(), new CommandQueue(Context::create())];
$here = arrayOf([[1, 2], [3, 4]]);
show([$here->queue() === queue(), ($here + 1)[0]->queue() === queue()]);

foreach (['the same queue' => queue(), 'another' => $near, 'another context' => $far] as $name => $queue) {
    $source = $here + 1;
    $there = $source->to($queue);
    $source[0][0] = -1;
    $there[1][1] = -2;
    echo "$name: ";
    show([$there->queue() === $queue, $there, $source, $here[1]->to($queue), $here[':0']->to($queue)->shape()]);
}

echo "every creator takes a queue\n";
$created = [
    arrayOf([1], null, $near), DeviceArray::fromString('a', DType::int8, queue: $near),
    DeviceArray::fromBuffer(bufferOf([1]), queue: $near), DeviceArray::zeros(1, queue: $near),
    DeviceArray::ones(1, queue: $near), DeviceArray::full(1, 1, queue: $near), DeviceArray::arange(1, queue: $near),
    DeviceArray::linspace(0, 1, 1, queue: $near), DeviceArray::uniform(1, queue: $near),
    DeviceArray::normal(1, queue: $near), DeviceArray::randomInt(1, 0, 1, queue: $near),
    DeviceArray::load(__DIR__ . '/../formats/npy/int8.npy', queue: $near),
];
$there = $here->to($near);
array_push($created, DeviceArray::where(true, 1, $there), DeviceArray::concat([[[0, 0]], $there]));
show(array_keys(array_map(fn ($array) => $array->queue() === $near, $created), false));

echo "an array keeps its queue and context\n";
$orphan = arrayOf([1, 2], null, new CommandQueue(Context::create())) + 1;
gc_collect_cycles();
show([$orphan, $orphan->buffer()->toArray($orphan->queue())]);

echo "refusals\n";
fails(fn () => $here + $there);
fails(fn () => $here->equals($there));
fails(fn () => $here[$there[0]]);
fails(fn () => $here[':'] = $there);
fails(fn () => $here->take($there));
fails(fn () => $here->clip(0, $there));
fails(fn () => $here->map(fn ($a, $b) => $a + $b, $there));
fails(fn () => $here->map(fn ($a) => $there[0][$a]));
fails(fn () => DeviceArray::where(true, $here, $there));
fails(fn () => DeviceArray::concat([$here, $there]));
fails(fn () => $here->to(null));
?>
--EXPECT--
[true,true]
the same queue: [true,[[2,3],[4,-2]],[[-1,3],[4,5]],[3,4],[0,2]]
another: [true,[[2,3],[4,-2]],[[-1,3],[4,5]],[3,4],[0,2]]
another context: [true,[[2,3],[4,-2]],[[-1,3],[4,5]],[3,4],[0,2]]
every creator takes a queue
[]
an array keeps its queue and context
[[2,3],[2,3]]
refusals
InvalidArgumentException: the operand must be of the same queue as the other arrays; to($queue) copies it
InvalidArgumentException: Rindow\OpenCL\DeviceArray::equals(): Argument #1 ($other) must be of the same queue as the other arrays; to($queue) copies it
InvalidArgumentException: the index must be of the same queue as the other arrays; to($queue) copies it
InvalidArgumentException: the value must be of the same queue as the other arrays; to($queue) copies it
InvalidArgumentException: Rindow\OpenCL\DeviceArray::take(): Argument #1 ($indexes) must be of the same queue as the other arrays; to($queue) copies it
InvalidArgumentException: Rindow\OpenCL\DeviceArray::clip(): Argument #2 ($max) must be of the same queue as the other arrays; to($queue) copies it
InvalidArgumentException: Rindow\OpenCL\DeviceArray::map(): the other array must be of the same queue as the other arrays; to($queue) copies it
InvalidArgumentException: Rindow\OpenCL\DeviceArray::map(): the closure's $there must be a DeviceArray of the queue that runs it; to($queue) copies it
InvalidArgumentException: Rindow\OpenCL\DeviceArray::where(): Argument #3 ($else) must be of the same queue as the other arrays; to($queue) copies it
InvalidArgumentException: Rindow\OpenCL\DeviceArray::concat(): Argument #1 ($arrays) must be of the same queue as the other arrays; to($queue) copies it
TypeError: Rindow\OpenCL\DeviceArray::to(): Argument #1 ($queue) must be of type Rindow\OpenCL\CommandQueue, null given
