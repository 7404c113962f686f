--TEST--
Cases that random programs seldom meet: lone indexes, infinities beside gaps, products after a zero, and many wide keys
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$a = arrayOf([[3, 1, 2], [5, 6, 4]]);
$a->put([1, -1], 7);
$a->addAt([0, 0], 10);
$a->put([['x' => 0, 'y' => 1], ['y' => 0, 'x' => 1]], ['y' => 8, 'x' => 9]);
show([$a->pick(1, 2), $a->pick(-1), $a[':1, :1']->squeeze(), $a]);

// NumPy would give the index of the gap.
show(floatsOf([NAN, INF, INF])->argmin(skipNan: true));
show(floatsOf([[NAN, -INF], [2, NAN]])->argmax(1, skipNan: true));

// Later factors alone would overflow.
$factors = DeviceArray::arange(onSimulator() ? 600 : 200000, dtype: DType::float32);
show([$factors->cumprod()->max(), $factors['1:']->cumprod()[[4, -1]]->isInf()]);

// Seven keys with 1,000 values each have more combinations than an int64.
$ids = DeviceArray::arange(2000) % 1000;
$keys = array_map(fn (int $factor) => ($ids * $factor % 1000) << 40, [1, 3, 7, 9, 11, 13, 17]);
[$found, $counts] = $ids->groupBy($keys, 'count');
show([array_map(fn ($key) => $key[2] >> 40, $found), count($counts), $counts->min(), $counts->max()]);

// One large group among many small ones, whose rows are added in chunks.
$rows = DeviceArray::arange(3000)->reshape([1000, 3]);
[$found, $sums] = $rows->groupBy(DeviceArray::arange(1000)->minimum(100), 'sum');
show([count($found), $sums[99], $sums[100]->equals($rows['100:']->sum(0))]);

// A table of bits, and ints that the dtype lacks.
$many = DeviceArray::arange(onSimulator() ? 40000 : 300000, dtype: DType::int32);
show($many->isIn([...range(5, 39999, 3999), -1, 1 << 32])->nonzero());
show([arrayOf([0, 255], DType::uint8)->isIn([-1, 256, 0.5]), arrayOf([false, true])->isIn([0, 6])]);

// Ints that the floats round, or that are too large for them.
$floats = floatsOf([1 << 24, 2 ** 63, 3]);
show([$floats->isIn([(1 << 24) + 1, PHP_INT_MAX, 3]), $floats->isIn(arrayOf([1 << 24, PHP_INT_MAX]))]);
show(arrayOf([INF, 2048], DType::float16)->isIn([70000, 2049]));

// An empty result takes no memory, however long its other axes are.
$none = DeviceArray::zeros([0, 3], DType::float32);
show([$none->tile([1, 1 << 38])->shape(), $none->pad([[0, 0], [0, 1 << 38]], 'wrap')->shape()]);
?>
--EXPECT--
[7,[8,6,7],13,[[13,9,2],[8,6,7]]]
1
[1,0]
[0.0,[false,true]]
[[2,6,14,18,22,26,34],1000,2,2]
[101,[297,298,299],true]
[5,4004,8003,12002,16001,20000,23999,27998,31997,35996,39995]
[[false,false],[true,false]]
[[false,false,true],[true,false,false]]
[false,false]
[[0,824633720832],[0,274877906947]]
