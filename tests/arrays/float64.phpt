--TEST--
With double precision, floats are float64, and their random numbers and sums keep all its bits
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('double precision');
?>
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, Philox};

require __DIR__ . '/../support/arrays.php';

show(array_map(dtypeName(...), [
    arrayOf([0.1]), DeviceArray::zeros(1), DeviceArray::full(1, 0.5), DeviceArray::arange(0.5),
    DeviceArray::linspace(0, 1, 2), DeviceArray::uniform(1), DeviceArray::normal(1), arrayOf([1]) / 2,
]));

show(DeviceArray::uniform(3, 42));
show(DeviceArray::uniform(23, -7)->toArray() === array_map(fn ($i) => Philox::uniform(-7, $i), range(0, 22)));
$normals = DeviceArray::normal(23, -7)->toArray();
show(max(array_map(fn ($x, $i) => abs($x - Philox::normal(-7, $i)), $normals, range(0, 22))) < 1e-12);

echo "a plain loop loses the small terms\n";
$terms = [1.0, ...array_fill(0, 4096, 2 ** -54)];
show([array_sum($terms) - 1, abs(arrayOf($terms)->sum() - 1 - 2 ** -42) < 2 ** -48]);
?>
--EXPECT--
["float64","float64","float64","float64","float64","float64","float64","float64"]
[0.6129598811894158,0.9877186509145105,0.8258668271960493]
true
true
a plain loop loses the small terms
[0.0,true]
