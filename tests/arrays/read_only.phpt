--TEST--
Nothing writes through broadcastTo() or windows(), or through a view of those, while other views write in place
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, DeviceArray, DType, Grid, Kernel, Program};

require __DIR__ . '/../support/arrays.php';

$a = arrayOf([1, 2, 3, 4]);
$program = new Program(queue()->getContext(), '
    kernel void writes(global long* x) { x[0] = 9; }
    kernel void reads(global const long* x, global long* y) { y[0] = x[0]; }');
$program->build();
$closure = new ClosureKernel(function (array &$x): void {
    $x[Grid::index()] = 9;
});
$writes = [
    'an element' => fn ($row) => $row[0] = 9,
    'a slice' => fn ($row) => $row['::-1'][':1'] = 9,
    'an update' => fn ($row) => $row[0] += 1,
    'indexes' => fn ($row) => $row[[0]] = 9,
    'a mask' => fn ($row) => $row[$row->gt(0)] = 9,
    'put' => fn ($row) => $row->put([[0]], 9),
    'addAt' => fn ($row) => $row->addAt([[0, 0]], 9),
    'a Buffer' => fn ($row) => $row->buffer(),
    'a Kernel' => fn ($row) => (new Kernel($program, 'writes'))->run(queue(), 1, [$row]),
    'a closure' => fn ($row) => $closure->run(queue(), 1, [$row]),
];
$rows = [$a->broadcastTo([3, 4])[0], $a->windows(2)->transpose()[0], $a->broadcastTo(4)->view(DType::uint64)];
foreach ($writes as $name => $write) {
    $isRefused = fn ($row) => str_contains((string) thrownBy(fn () => $write($row))?->getMessage(), 'not be read-only');
    echo "$name: ", json_encode(array_map($isRefused, $rows)), "\n";
}
fails(fn () => $rows[0][0] = 9);
show([$a, ...$rows]);

// They can be read by anything, show a write to their source, and have copies that can be written.
$first = DeviceArray::zeros(1, DType::int64);
(new Kernel($program, 'reads'))->run(queue(), 1, [$rows[0], $first]);
$a[1] = 7;
$copy = $rows[1]->copy();
$copy[0] = 8;
$kept = DeviceArray::persistent('windows', fn () => $a->windows(2)[':2']);
$kept[0][1] = 0;
show([$first, ...$rows, $copy, $kept]);

$square = DeviceArray::zeros([2, 3], DType::int64);
$square->diagonal()[':'] = [1, 2];
$square->flip()->expandDims(0)->moveAxis(0, -1)->squeeze()[0][0] = 3;
show($square);
?>
--EXPECT--
an element: [true,true,true]
a slice: [true,true,true]
an update: [true,true,true]
indexes: [true,true,true]
a mask: [true,true,true]
put: [true,true,true]
addAt: [true,true,true]
a Buffer: [true,true,true]
a Kernel: [true,true,true]
a closure: [true,true,true]
InvalidArgumentException: the array must not be read-only, as broadcastTo() and windows() make it; use copy()
[[1,2,3,4],[1,2,3,4],[1,2,3],[1,2,3,4]]
[[1],[1,7,3,4],[1,7,3],[1,7,3,4],[8,7,3],[[1,0],[7,3]]]
[[1,0,0],[0,2,3]]
