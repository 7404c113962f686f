--TEST--
The service uses FFI's OpenBLAS on the host where that works, and moves its buffers to the device
--SKIPIF--
<?php

require __DIR__ . '/../support/math-matrix/libraries.php';
skipUnlessAccelerated('Rindow\OpenBLAS\FFI\OpenBLASFactory', 'Rindow\Math\Buffer\FFI\Buffer');
(new Rindow\OpenBLAS\FFI\OpenBLASFactory())->isAvailable() || exit('skip FFI cannot open OpenBLAS');
?>
--FILE--
<?php

use Rindow\Math\Matrix\MatrixOperator;
use Rindow\OpenCL\MathMatrix\NativeService;

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/math-matrix/libraries.php';
loadLibraries();

$mo = new MatrixOperator(service: new NativeService());
$host = $mo->la()->scal(3, $mo->array([1, 2]));
echo get_class($host->buffer()), "\n", get_class($mo->service()->blas()), "\n";
$la = $mo->laAccelerated('clblast');
echo get_class($la->array($host)->buffer()), "\n";
show($la->scal(2, $la->array($host))->toArray());
?>
--EXPECT--
Rindow\Math\Buffer\FFI\Buffer
Rindow\OpenBLAS\FFI\Blas
Rindow\OpenCL\MathMatrix\OpenCLBuffer
[6.0,12.0]
