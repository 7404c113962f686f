--TEST--
topK() of a large product sees all of a block whose two sides are the same rows
--SKIPIF--
<?php

require __DIR__ . '/../support/linalg.php';

skipWithoutGroups();
str_contains(deviceName(), 'llvmpipe') and exit('skip llvmpipe is too slow for so large a product');
?>
--INI--
rindow_opencl.host_limit=0
rindow_opencl.workarounds=GroupsOnCpu
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

// The scores take 77 MB, so they are computed in two square blocks. The first is symmetric.
$points = DeviceArray::randomInt([6200, 2049], -3, 3, seed: 1)->astype(DType::float32)->evaluate();
[$scores, $nearest] = $points[':3100']->matmul($points->transpose())->topK(4);
foreach ([0, 2000, 3000, 3099] as $row) {
    [$expectedScores, $expected] = $points->matmul($points[$row])->topK(4);
    var_dump($scores[$row]->equals($expectedScores) && $nearest[$row]->equals($expected));
}
?>
--EXPECT--
bool(true)
bool(true)
bool(true)
bool(true)
