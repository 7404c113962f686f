--TEST--
Products on a CPU are right with each shape of tile, in bands, in splits and mirrored
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
isPlainCpu() or exit('skip ' . deviceName() . ' does not get the kernels of a CPU');
?>
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/scripts/tiles.php';

compareProducts([[5, 9, 7, 3], [2, 301, 33, 1], [3, 7, 1031, 531]], DType::float32);
compareProducts([[2, 35, 4099, 33], [2, 263, 1030, 131]], DType::float32);
compareProducts([[2, 1, 4099, 37], [2, 37, 131, 1], [1, 2, 4099, 3]], DType::float32);
compareSquares([[2, 53, 259], [1, 4500, 37]], DType::float32);
foreach ([DeviceArray::zeros(1)->dtype(), DType::float16, DType::int8] as $dtype) {
    compareProducts([[2, 37, 131, 19]], $dtype);
    compareSquares([[2, 41, 35]], $dtype);
}
[$a, $b] = [wholeNumbers([700, 5, 9], DType::float32), wholeNumbers([700, 9, 17], DType::float32)];
compareSides('many pairs', fn () => $a->matmul($b));
compareSides('a costly right side', fn () => $a[0]->matmul($b->map(fn ($x) => $x * $x)));

// A plain sum of these would lose every 1, and an infinity must not become the NaN of its rounding error.
ini_set('rindow_opencl.host_limit', '0');
$terms = DeviceArray::zeros([9, 2048], DType::float32);
$terms[':, ::32'] = 1;
$terms[':, 0'] = 2 ** 24;
$terms['8, 1'] = INF;
$terms[':, 32'] = 2;
echo implode(' ', $terms->matmul(DeviceArray::ones([2048, 2], DType::float32))['7:, 0']->toArray()), "\n";
echo "compared\n";
?>
--EXPECT--
16777280 INF
compared
