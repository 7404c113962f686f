--TEST--
Each algorithm works on a stored array of more than 2^31 elements
--SKIPIF--
<?php

use Rindow\OpenCL\OpenCL;

require __DIR__ . '/../support/arrays.php';

$isGpu = deviceInfo(OpenCL::CL_DEVICE_TYPE) & OpenCL::CL_DEVICE_TYPE_GPU;
skipUnless($isGpu && deviceInfo(OpenCL::CL_DEVICE_MAX_MEM_ALLOC_SIZE) > 17 << 30, 'GPU memory for 2^31 indexes');
?>
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

// Ones, but for three elements.
[$length, $far] = [2 ** 31 + 1001, 2 ** 31 + 500];
$a = DeviceArray::ones($length, DType::uint8);
[$a[3], $a[$far], $a[$far + 1]] = [2, 0, 4];
$ends = fn (DeviceArray $long) => show([count($long), $long[0], $long[-3], $long[-2], $long[-1]]);

$ends($a->cumsum());
$ends($a->scan(fn (int $x, int $y) => max($x, $y), 0));
$ends($a->filter($a->lt(2)));
$ends($a->nonzero());
$ends($a->sort());
$ends($a->argsort());
show($a->topK(3));
show($a->sort()->searchSorted([1, 2, 9]));
show([$a->median(), $a->quantile([0, 1])]);
show($a->unique());
show($a->bincount());
show($a->bincount($a));
show($a->histogram(2));
show($a->groupBy($a, 'sum'));
show($a->matmul($a) === ($length - 3 + 4 + 16) % 256);
?>
--EXPECT--
[2147484649,1,2147484650,2147484651,2147484652]
[2147484649,1,4,4,4]
[2147484647,1,1,1,1]
[2147484648,0,2147484646,2147484647,2147484648]
[2147484649,0,1,2,4]
[2147484649,2147484148,2147484648,3,2147484149]
[[4,2,1],[2147484149,3,0]]
[1,2147484647,2147484649]
[1.0,[0.0,4.0]]
[[0,1,2,4],[1,2147484646,1,1]]
[1,2147484646,1,0,1]
[0.0,2147484646.0,2.0,0.0,4.0]
[[2147484647,2],[0.0,2.0,4.0]]
[[0,1,2,4],[0,2147484646,2,4]]
true
