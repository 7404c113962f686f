--TEST--
An iteration that does not converge throws
--SKIPIF--
<?php

require __DIR__ . '/../support/faults/Shim.php';

Rindow\OpenCL\Tests\Faults\Shim::skipUnlessBuildable();
glob('/usr/lib/*/libopenblas.so.0') or exit('skip this system has no OpenBLAS');
?>
--INI--
rindow_opencl.host_limit=1G
--FILE--
<?php

require __DIR__ . '/../support/common.php';

$library = scratchDirectory() . '/lapack.so';
$files = [__DIR__ . '/../support/faults/lapack.cpp', '-Wl,--no-as-needed', '-l:libopenblas.so.0'];
echo runProcess([getenv('CXX') ?: 'g++', '-shared', '-fPIC', '-o', $library, ...$files])[0];
showChild(<<<'PHP'
    $batch = Rindow\OpenCL\DeviceArray::ones([2, 3, 3], DType::float32);
    foreach (['eigh', 'eig', 'svd'] as $method) {
        fails(fn () => Rindow\OpenCL\LinAlg::$method($batch));
    }
    PHP, settings: ['rindow_opencl.blas_library' => $library]);
?>
--EXPECTF--
InvalidArgumentException: %seigh(): Argument #1 ($a) must let LAPACK's iteration converge, but its matrix at [0] does not
InvalidArgumentException: %seig(): Argument #1 ($a) must let LAPACK's iteration converge, but its matrix at [0] does not
InvalidArgumentException: %ssvd(): Argument #1 ($a) must let LAPACK's iteration converge, but its matrix at [0] does not (exit 0)
