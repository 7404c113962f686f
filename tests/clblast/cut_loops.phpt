--TEST--
Where the driver cuts long loops, a routine refuses sizes that could need them
--INI--
rindow_opencl.workarounds=CutsLoops
--SKIPIF--
<?php

require __DIR__ . '/../support/clblast/setup.php';
skipUnlessCLBlastComputes();
?>
--FILE--
<?php

require __DIR__ . '/../support/clblast/setup.php';

use Rindow\OpenCL\{Buffer, DType};
use Rindow\OpenCL\CLBlast\Blas;

[$context, $queue] = contextAndQueue();
$n = 2 ** 24 + 1;
$x = new Buffer($context, 4 * $n, dtype: DType::float32);
$y = zeros($context, 1, DType::float32);
$blas = new Blas();
failsOnDevice(fn () => $blas->asum($n, $y, 0, $x, 0, 1, $queue));
$k = 65537;
failsOnDevice(fn () => $blas->gemv(Blas::RowMajor, Blas::NoTrans, 1, $k, 1, $x, 0, $k, $x, 0, 1, 0, $y, 0, 1, $queue));
?>
--EXPECT--
OpenCLException: CLBlastSasum failed with CL_OUT_OF_RESOURCES (-5): "<device>" ends loops after 65,535 rounds, so a matrix may have sides of at most 65536, and a vector at most 16777216 elements
OpenCLException: CLBlastSgemv failed with CL_OUT_OF_RESOURCES (-5): "<device>" ends loops after 65,535 rounds, so a matrix may have sides of at most 65536, and a vector at most 16777216 elements
