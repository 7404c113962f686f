--TEST--
A result keeps the values from the time of its call, whoever writes the memory that it was computed from
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DeviceArray, DType, EventList, HostBuffer, OpenCL, Program};

require __DIR__ . '/../support/arrays.php';

$context = queue()->getContext();
$other = otherQueue();
$indexes = arrayOf([2, 0]);
$results = [
    'clone' => fn ($a) => clone $a,
    'copy()' => fn ($a) => $a->copy(),
    'astype()' => fn ($a) => $a->astype(DType::float32),
    'flatten()' => fn ($a) => $a->flatten(),
    'to()' => fn ($a) => $a->to(queue()),
    'a step' => fn ($a) => $a + 1,
    'sum()' => fn ($a) => $a->sum(0, keepDims: true),
    'sort()' => fn ($a) => $a->sort(),
    'concat()' => fn ($a) => DeviceArray::concat([$a, $a]),
    'take()' => fn ($a) => $a->take($indexes),
    'a capture' => fn ($a) => $indexes->map(fn (int $i) => $a[$i]),
    'an assignment' => function ($a) {
        $target = arrayOf([0, 0, 0]);
        $target[':'] = $a;
        return $target;
    },
];

// Each gives an array of 3, 1, 2, and what overwrites its memory.
$nines = Program::fromSource($context, 'kernel void nines(global long* a) { a[get_global_id(0)] = 9; }');
$sharers = [
    'its queue' => function () {
        $buffer = bufferOf([3, 1, 2]);
        return [DeviceArray::fromBuffer($buffer), fn () => $buffer->writeArray(queue(), [9, 9, 9])];
    },
    'another queue' => function () use ($other) {
        $buffer = ($array = arrayOf([3, 1, 2]))->buffer();
        return [$array, fn () => $buffer->writeArray($other, [9, 9, 9])];
    },
    'an array on another queue' => function () use ($other) {
        $twin = DeviceArray::fromBuffer($buffer = bufferOf([3, 1, 2]), queue: $other);
        return [DeviceArray::fromBuffer($buffer), fn () => $twin[':'] = 9];
    },
    'a mapping' => function () use ($other) {
        $buffer = bufferOf([3, 1, 2]);
        return [DeviceArray::fromBuffer($buffer), fn () => $buffer->map($other)->load(pack('q*', 9, 9, 9))];
    },
    'host memory' => function () use ($context) {
        $host = HostBuffer::fromArray([3, 1, 2], DType::int64);
        $buffer = new Buffer($context, 24, OpenCL::CL_MEM_USE_HOST_PTR, $host);
        return [DeviceArray::fromBuffer($buffer), fn () => $host->load(pack('q*', 9, 9, 9))];
    },
    'a Kernel' => function () use ($nines) {
        $kernel = $nines->kernel('nines');
        $kernel->setArg(0, $array = arrayOf([3, 1, 2]));
        return [$array, fn () => $kernel->run(queue(), 3)];
    },
];
$keepBusy = fn () => DeviceArray::normal(onSimulator() ? 10 : 100000, 1, DType::float32)->evaluate();
$expected = array_map(fn ($make) => $make(arrayOf([3, 1, 2]))->toArray(), $results);
foreach ($sharers as $name => $share) {
    $changed = [];
    foreach ($results as $kind => $make) {
        [$array, $overwrite] = $share();
        $keepBusy();
        $result = $make($array);
        $overwrite();
        $changed[$kind] = $result->toArray() !== $expected[$kind];
    }
    echo "$name: ";
    show(array_keys($changed, true));
}

echo "results from before buffer()\n";
$array = arrayOf([3, 1, 2]);
$keepBusy();
[$queued, $pending] = [$array->sort(), $array + 1];
$array->buffer()->writeArray($other, [9, 9, 9]);
show([$queued, $pending, $array]);

echo "behind a user event, another queue could overtake\n";
$shared = DeviceArray::fromBuffer($buffer = bufferOf([3, 1, 2]));
queue()->marker(null, $gate = new EventList($context));
foreach ([fn () => $shared->copy(), fn () => $shared[0] = 9] as $call) {
    show(str_contains(thrownBy($call)?->getMessage() ?? '', 'would wait forever'));
}
$gate->setStatus(OpenCL::CL_COMPLETE);
show($shared);

echo "but not in a context with one queue\n";
$only = new CommandQueue($context = Context::create());
$shared = DeviceArray::fromBuffer($buffer = Buffer::fromArray($context, [3, 1, 2], DType::int64), queue: $only);
$only->marker(null, $gate = new EventList($context));
$copy = $shared->copy();
$shared[':'] = 9;
$gate->setStatus(OpenCL::CL_COMPLETE);
show([$copy, $shared]);
?>
--EXPECT--
its queue: []
another queue: []
an array on another queue: []
a mapping: []
host memory: []
a Kernel: []
results from before buffer()
[[1,2,3],[4,2,3],[9,9,9]]
behind a user event, another queue could overtake
true
true
[3,1,2]
but not in a context with one queue
[[3,1,2],[9,9,9]]
