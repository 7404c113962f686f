--TEST--
reshape() is a view wherever strides can express it, as in NumPy
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/arrays.php';

$cases = [
    ['::2', [24]], ['::2', [2, 2, 3, 2]], [':, :, ::2', [24]], [':, :, ::2', [3, 1, 8]], [':, :, :3', [12, 3]],
    [':, :, :3', [4, 9]], ['::-1, ::-1, ::-1', [6, 8]], [':, 1', [2, 2, 2, 2]], [':, 1', [16]], [':, 1, 1', [2, 2]],
];
foreach ($cases as [$slices, $shape]) {
    $base = arrayOf(range(0, 47))->reshape([4, 3, 4]);
    $view = $base[$slices];
    $reshaped = $view->reshape($shape);
    $hasElements = $reshaped->readString() === $view->readString();
    $reshaped[implode(',', array_fill(0, count($shape), -1))] = 99;
    echo "[$slices] as ", json_encode($shape), ': ';
    show([$hasElements, array_search(99, unpack('q*', $base->readString())) ? 'view' : 'copy']);
}

$matrix = arrayOf([[0, 1], [2, 3], [4, 5], [6, 7]]);
$matrix->transpose()->reshape([2, 2, 2])[1][1][0] = 50;
$matrix->transpose()->reshape(8)[0] = 60;
$matrix['::2']->flatten()[0] = 70;
show($matrix);
?>
--EXPECT--
[::2] as [24]: [true,"copy"]
[::2] as [2,2,3,2]: [true,"view"]
[:, :, ::2] as [24]: [true,"view"]
[:, :, ::2] as [3,1,8]: [true,"view"]
[:, :, :3] as [12,3]: [true,"view"]
[:, :, :3] as [4,9]: [true,"copy"]
[::-1, ::-1, ::-1] as [6,8]: [true,"view"]
[:, 1] as [2,2,2,2]: [true,"view"]
[:, 1] as [16]: [true,"copy"]
[:, 1, 1] as [2,2]: [true,"view"]
[[0,1],[2,3],[4,50],[6,7]]
