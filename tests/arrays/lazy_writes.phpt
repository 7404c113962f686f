--TEST--
A write first evaluates what still reads the array, and overlapping sides are right
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, HostBuffer};

require __DIR__ . '/../support/arrays.php';

echo "nothing is computed, or allocated, until it is needed\n";
withHostLimit('0', function (): void {
    $a = arrayOf([1, 2, 3, 4]);
    $before = allocationsSoFar();
    $lazy = ($a + 1) * 2;
    show(allocationsSoFar() - $before);
    show([$lazy->evaluate() === $lazy, allocationsSoFar() - $before, $lazy]);
});

echo "readers keep the old values, however the write comes\n";
$writes = [
    'an element' => fn (DeviceArray $a) => $a[0] = 9,
    'a step' => fn (DeviceArray $a) => $a[0]++,
    'a slice' => fn (DeviceArray $a) => $a[':2'] = [9, 9],
    'another view' => fn (DeviceArray $a) => $a->reshape([2, 2])[0][1] = 9,
    'a mask' => fn (DeviceArray $a) => $a[[true, false, false, true]] = 9,
    'indexes' => fn (DeviceArray $a) => $a[[3, 0, 3]] = [7, 8, 9],
    'its Buffer' => fn (DeviceArray $a) => $a->buffer()->fill(queue(), HostBuffer::fromArray([9], DType::int64)),
];
foreach ($writes as $name => $write) {
    $a = arrayOf([1, 2, 3, 4]);
    $readers = [$a + 1, ($a + 1) * 2, $a->copy(), $a['2:'] + 1];
    $write($a);
    echo "$name: ", json_encode($a), ' ', json_encode($readers), "\n";
}

echo "an array that is not computed yet can be written, and its operand stays\n";
$a = arrayOf([1, 2, 3, 4]);
$b = $a + 1;
[$view, $c] = [$b['2:'], $b * 2];
$view[0] = 0;
show([$a, $b, $c]);
[$zeros, $others] = [DeviceArray::zeros(2, DType::int64), DeviceArray::zeros(2, DType::int64)];
$zeros[0] = 1;
show([$zeros, $others]);

echo "indexes are read when they are used\n";
$indexes = arrayOf([3, 0]);
$picked = $a[$indexes];
$indexes[0] = 1;
$a[0] = 0;
show($picked);

echo "overlapping sides\n";
$values = range(0, 4999);
$overlaps = [
    ['1:', ':-1', [0, ...array_slice($values, 0, -1)]],
    [':-1', '1:', [...array_slice($values, 1), 4999]],
    [':', '::-1', array_reverse($values)],
    [':', ':', $values],
];
foreach ($overlaps as [$target, $source, $expected]) {
    $a = arrayOf($values);
    $a[$target] = $a[$source];
    echo "[$target] = [$source]: ", json_encode($a->toArray() === $expected), "\n";
}
$a = arrayOf($values);
$a['1:'] += $a[':-1'];
show($a->toArray() === [0, ...range(1, 9997, 2)]);
$square = arrayOf([[1, 2], [3, 4]]);
$square[':'] = $square->transpose();
show($square);
$order = arrayOf([1, 2, 0]);
$order[$order] = [10, 20, 30];
show($order);
?>
--EXPECT--
nothing is computed, or allocated, until it is needed
0
[true,1,[4,6,8,10]]
readers keep the old values, however the write comes
an element: [9,2,3,4] [[2,3,4,5],[4,6,8,10],[1,2,3,4],[4,5]]
a step: [2,2,3,4] [[2,3,4,5],[4,6,8,10],[1,2,3,4],[4,5]]
a slice: [9,9,3,4] [[2,3,4,5],[4,6,8,10],[1,2,3,4],[4,5]]
another view: [1,9,3,4] [[2,3,4,5],[4,6,8,10],[1,2,3,4],[4,5]]
a mask: [9,2,3,9] [[2,3,4,5],[4,6,8,10],[1,2,3,4],[4,5]]
indexes: [8,2,3,9] [[2,3,4,5],[4,6,8,10],[1,2,3,4],[4,5]]
its Buffer: [9,9,9,9] [[2,3,4,5],[4,6,8,10],[1,2,3,4],[4,5]]
an array that is not computed yet can be written, and its operand stays
[[1,2,3,4],[2,3,0,5],[4,6,8,10]]
[[1,0],[0,0]]
indexes are read when they are used
[4,1]
overlapping sides
[1:] = [:-1]: true
[:-1] = [1:]: true
[:] = [::-1]: true
[:] = [:]: true
true
[[1,3],[2,4]]
[30,10,20]
