--TEST--
Without LAPACK, each factorisation names what to install, whatever its size, and all else works
--INI--
rindow_opencl.blas_library=none
rindow_opencl.host_limit=1G
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, LinAlg};

require __DIR__ . '/../support/arrays.php';

$a = arrayOf([[2, 1], [1, 3]]);
$calls = [fn () => LinAlg::solve($a, $a), fn () => LinAlg::lstsq($a, $a), fn () => LinAlg::norm($a, 2)];
foreach (['inv', 'det', 'slogdet', 'cholesky', 'lu', 'qr', 'eigh', 'eig', 'svd', 'pinv', 'matrixRank'] as $method) {
    $calls[] = fn () => LinAlg::$method($a);
    $calls[] = fn () => LinAlg::$method(DeviceArray::zeros([0, 0]));
}
echo implode("\n", array_unique(array_map(fn ($call) => thrownBy($call)?->getMessage(), $calls))), "\n";

show([LinAlg::matrixPower($a, 2), LinAlg::norm($a, 1), LinAlg::tensordot($a, $a), LinAlg::outer($a[0], [1, 2])]);
show(LinAlg::cross([1, 0, 0], [0, 1, 0]));

foreach (['missing.so', 'libm.so.6'] as $library) {
    $settings = ['rindow_opencl.blas_library' => $library];
    showChild('fails(fn () => Rindow\OpenCL\LinAlg::inv([[1]]));', settings: $settings);
}
?>
--EXPECTF--
Opening LAPACK%sblas_library is none; install OpenBLAS (libopenblas0-pthread on Debian and Ubuntu), and set rindow_opencl.blas_library to auto or to its path
[[[5,5],[5,10]],4.0,15,[[2,4],[1,2]]]
[0,0,1]
OpenCLException: Opening LAPACK%s; install OpenBLAS (libopenblas0-pthread on Debian and Ubuntu), %s (exit 0)
OpenCLException: Opening LAPACK%s; install OpenBLAS (libopenblas0-pthread on Debian and Ubuntu), %s (exit 0)
