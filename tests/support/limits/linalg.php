<?php

// Factorisations on a device with small groups and no float64.

use Rindow\OpenCL\{DeviceArray, DType, LinAlg, Tests\Residuals};

require __DIR__ . '/../linalg.php';

$methods = ['solve', 'inv', 'det', 'lu', 'cholesky', 'qr', 'eigh', 'eig', 'svd', 'lstsq', 'pinv', 'matrixRank'];
show(Residuals::check('1G', $methods, [DType::float32, DType::complex64], [[6, 6], [40, 5]], ['random', 'huge']));
show(Residuals::check('0', ['solve'], [DType::float32], [[70, 2, 2], [5, 9, 9], [70, 70]], ['random']));
show([dtypeName(LinAlg::inv([[2]])), dtypeName(LinAlg::eig([[2]])[0])]);

echo "many rows do not make the cutoff drop a short column\n";
ini_set('rindow_opencl.host_limit', '1G');
$a = DeviceArray::normal([100_000, 2], seed: 1) * [1, 0.005];
show(LinAlg::lstsq($a, $a->matmul([3, 200]))->astype(DType::float16));
