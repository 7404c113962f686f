--TEST--
Factorisations have small residuals: ill-conditioned, rank-deficient, badly scaled and empty matrices too
--SKIPIF--
<?php

require __DIR__ . '/../support/linalg.php';

skipWithoutLapack();
?>
--INI--
rindow_opencl.host_limit=1G
--FILE--
<?php

use Rindow\OpenCL\{DType, Tests\Residuals};

require __DIR__ . '/../support/linalg.php';

$methods = ['solve', 'inv', 'det', 'lu', 'cholesky', 'qr', 'eigh', 'eig', 'svd', 'lstsq', 'pinv', 'matrixRank'];
$dtypes = [DType::float32, DType::float64, DType::complex64, DType::complex128];
$shapes = [[1, 1], [2, 2], [5, 5], [64, 64], [3, 2, 7, 7], [9, 4], [2, 4, 9], [130, 20], [1, 5], [5, 1]];
show(Residuals::check('1G', $methods, $dtypes, [...$shapes, [0, 0], [0, 3], [3, 0], [0, 2, 2], [2, 0, 0]]) > 1000);

echo "on several threads\n";
show(Residuals::check('1G', $methods, [DType::float32], [[1500, 3, 3]], ['random']));
show(Residuals::check('1G', ['solve', 'svd'], [DType::float32], [[800, 800]], ['random']));

echo "in the device's memory\n";
show(Residuals::check('0', ['lu', 'qr', 'eigh', 'eig', 'svd'], [DType::float32, DType::complex64], [[2, 9, 9]]));
?>
--EXPECT--
true
on several threads
12
2
in the device's memory
60
