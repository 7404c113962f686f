--TEST--
On the host, whole rows are gathered at once, alone and within other steps
--INI--
rindow_opencl.host_limit=1G
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$cube = DeviceArray::arange(40 * 6 * 5, dtype: DType::int16)->reshape([40, 6, 5])->evaluate();
$indexes = DeviceArray::randomInt(700, -5, 4, seed: 1);
$take = function (array $lists, int $axis) use (&$take, $indexes): array {
    return $axis === 0
        ? array_map(fn (int $index) => array_slice($lists, $index, 1)[0], $indexes->toArray())
        : array_map(fn (array $list) => $take($list, $axis - 1), $lists);
};

$views = [$cube, $cube['::-2'], $cube['3:, 1:'], $cube[':, :, 1:4'], $cube[':, :, ::-1'], $cube->transpose([1, 0, 2])];
foreach ($views as $view) {
    foreach ([0, 1] as $axis) {
        $expected = arrayOf($take($view->toArray(), $axis), DType::int16);
        $rows = fn () => $view->take($indexes, $axis);
        $checks = [$rows()->toArray() === $expected->toArray(), ($rows() * 2)->sum(2)->equals(($expected * 2)->sum(2))];
        echo $checks === [true, true] ? '.' : 'x';
    }
}

echo "\nerrors of the indexes and of the source\n";
$bad = DeviceArray::concat([$indexes, [40]]);
fails(fn () => $cube[$bad]->toArray());
fails(fn () => ($cube[$bad] + 1)->sum());
fails(fn () => $cube->intdiv($cube)[$indexes]->toArray());
show(DeviceArray::where($bad->lt(40)[':, None, None'], $cube[$bad], 0)->sum() === $cube[$indexes]->sum());

echo "indexes that are seen to be valid, and then change\n";
foreach ([3, 5000] as $count) {
    $places = DeviceArray::full($count, 3)->evaluate();
    $picked = DeviceArray::arange(4)[$places];
    $places[0] = PHP_INT_MAX;
    show($picked[':2']);
}
fails(fn () => $cube[arrayOf([39, 40])]->toArray());
fails(fn () => $cube[arrayOf([-1])->astype(DType::uint64)]->toArray());

echo "a bool becomes 0 or 1\n";
echo bin2hex(DeviceArray::fromString("\0\2\377\1\0\0", DType::bool, [2, 3])[[1, 0]]->readString()), "\n";
?>
--EXPECTF--
............
errors of the indexes and of the source
OutOfRangeException: Index 40 is outside the axis, whose length is 40
OutOfRangeException: Index 40 is outside the axis, whose length is 40
DivisionByZeroError: Division by zero
true
indexes that are seen to be valid, and then change
[3,3]
[3,3]
OutOfRangeException: Index 40 is outside the axis, whose length is 40
OutOfRangeException: Index %s is outside the axis, whose length is 40
a bool becomes 0 or 1
010000000101
