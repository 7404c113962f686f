--TEST--
A write is right where two keys or two arrays name the same elements
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$matrix = fn () => DeviceArray::persistent('matrix', fn () => arrayOf([[1, 2], [3, 4]]));
$flat = fn () => DeviceArray::persistent('flat', fn () => $matrix()->reshape(-1));
$flat();
$twice = $flat() * 2;
$matrix()[0][0] = 100;
show([$twice, $flat(), $matrix()]);

$target = DeviceArray::arange(5000)->evaluate();
$alias = DeviceArray::fromBuffer($target->buffer());
$indexes = $alias['::-1'];
$target[$indexes] = $alias;
show($target->toArray() === range(4999, 0));

// A sum of shared memory needs no wider copy of it.
$bytes = DeviceArray::ones(100, DType::uint8);
$count = function () use ($bytes) {
    $before = allocationsSoFar();
    return [$bytes->sum(), allocationsSoFar() - $before];
};
$bytes->evaluate();
$alone = $count();
$buffer = $bytes->buffer();
show([$alone[0], $count() === $alone]);
?>
--EXPECT--
[[2,4,6,8],[1,2,3,4],[[100,2],[3,4]]]
true
[100,true]
