--TEST--
A lazy array is stored once it alone keeps far more memory alive than its result takes, and the host waits for the device
--SKIPIF--
<?php

require __DIR__ . '/../support/arrays.php';
onSimulator() and exit('skip a simulator is too slow for large arrays');
?>
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, EventList, OpenCL};

require __DIR__ . '/../support/arrays.php';

$isStored = fn (DeviceArray $array) => str_starts_with($array->explain(), 'no kernel');
$frame = fn (int $value) => DeviceArray::fromString(str_repeat(pack('q', $value), 100_000), DType::int64);

// The host computes such steps at once.
withHostLimit('0', function () use ($frame, $isStored): void {
    $large = $frame(7);
    [$head, $total, $doubled] = [$large[':2']->copy(), $large->sum(keepDims: true), $large * 2];
    arrayOf([0]);
    show(array_map($isStored, [$head, $total, $doubled]));
    unset($large);
    arrayOf([0]);
    show(array_map($isStored, [$head, $total, $doubled]));
    show([$head, $total, $doubled[5]]);

    // Memory that view() shares is needed until both arrays are gone, in either order.
    foreach ([0, 1] as $first) {
        $both = [$frame(7)];
        $both[] = $both[0]->view(DType::uint64);
        $heads = [$both[0][':2']->copy(), $both[1][':2']->copy()];
        foreach ([$first, 1 - $first] as $dropped) {
            unset($both[$dropped]);
            arrayOf([0]);
            show(array_map($isStored, $heads));
        }
    }
});

$viewed = $frame(1)->max(keepDims: true)->reshape([1, 1]);
arrayOf([0]);
show($isStored($viewed));

// Those of two queues become due together, and must not share a kernel.
$queues = [queue(), otherQueue()];
$inputs = array_map(fn ($queue) => DeviceArray::full([50_000, 2], 3, queue: $queue)->evaluate(), $queues);
$sums = [$inputs[0]->sum(0), ($inputs[1] * 2)->sum(0)];
unset($inputs);
arrayOf([0]);
show([array_map($isStored, $sums), $sums]);

// A long expression is cut at its small inputs, and not at the pairs of them.
[$rows, $columns] = [DeviceArray::arange(3000)[':, None'], DeviceArray::arange(3000)];
eval(str_repeat('$rows = $rows + 1; $columns = $columns + 1;', 62));
show(str_contains((($rows - $columns) * 2 + 1)->abs()->min(1)->explain(), 'int64 [3000, 3000]'));

for ($sum = $frame(0), $kept = 0, $i = 1; $i <= 40; $i++) {
    $sum = $sum + $frame($i);
    $kept = max($kept, substr_count($sum->explain(), 'reads'));
}
show([$sum[0], $kept <= 6]);

// The scores of all pairs take 80 MB, and are computed in blocks.
$places = (DeviceArray::arange(5000)[':, None'] * array_fill(0, 16, 1))->astype(DType::float32)->evaluate();
$signs = (DeviceArray::arange(4000)[':, None'] % 2 * array_fill(0, 16, 2) - 1)->astype(DType::float32)->evaluate();
[$scores, $best] = ($signs->matmul($places->transpose()) / 16)->topK(2);
show([$scores[':2'], $best[':2'], $best->sum()]);
show(($places->matmul($signs->transpose()) / 16)->topK(2)[1]['-1:']);

// After some thousands of launches, what was queued before them has run.
withHostLimit('0', function () use ($sum): void {
    $early = new EventList();
    $sum->queue()->marker($early);
    for ($x = arrayOf([0]), $i = 0; $i < 3000; $i++) {
        $x = ($x + 1)->evaluate();
    }
    show([$early->getInfo(OpenCL::CL_EVENT_COMMAND_EXECUTION_STATUS) === OpenCL::CL_COMPLETE, $x]);
});
?>
--EXPECT--
[false,false,false]
[true,true,false]
[[7,7],[700000],14]
[false,false]
[true,true]
[false,false]
[true,true]
true
[[true,true],[[150000,150000],[300000,300000]]]
false
[820,true]
[[[0.0,-1.0],[4999.0,4998.0]],[[0,1],[4999,4998]],19996000]
[[1,3]]
[true,[3000]]
