--TEST--
A list of ints widens a narrow int array to int64, and a lone number does not
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$bytes = arrayOf([200, 100], DType::uint8);
showArray($bytes * [2, 300]);
showArray([0, 0] - $bytes);
showArray($bytes['None']->matmul([77, 150]));
showArray(DeviceArray::where([true, false], $bytes, [-1, -1]));
showArray($bytes->clip([-1, 300], 400));
showArray(DeviceArray::concat([$bytes, [-1]]));
showArray($bytes['::-1']->searchSorted([-1, 150, 300]));

echo "these keep the array's dtype\n";
[$floats, $unsigned] = [floatsOf([1]), arrayOf([1], DType::uint64)];
$results = [$bytes + 100, $bytes + [true, false], $floats * [2], $floats * [0.1], $unsigned + [1]];
show(array_map(dtypeName(...), $results));
?>
--EXPECT--
int64 [2] [400,30000]
int64 [2] [-200,-100]
int64 [1] [30400]
int64 [2] [200,-1]
int64 [2] [200,300]
int64 [3] [200,100,-1]
int64 [3] [0,1,2]
these keep the array's dtype
["uint8","uint8","float32","float32","uint64"]
