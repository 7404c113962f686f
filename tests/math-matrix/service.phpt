--TEST--
A plain MatrixOperator is Accelerated with no FFI, and computes on the host and on the device
--SKIPIF--
<?php

require __DIR__ . '/../support/math-matrix/libraries.php';
skipUnlessAccelerated();
?>
--INI--
ffi.enable=0
--FILE--
<?php

use Rindow\Math\Matrix\MatrixOperator;
use Rindow\OpenCL\{Context, DType, HostBuffer, OpenCL};

use function Rindow\Math\Matrix\C;

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/math-matrix/libraries.php';
loadLibraries();

$mo = new MatrixOperator();
$service = $mo->service();
show([$service->name(), $mo->isAccelerated(), $service->whyNotAccelerated()]);

$host = $mo->array([[1, -2], [3, 4]]);
show($host->buffer() instanceof HostBuffer);
show($mo->la()->gemm($host, $host)->toArray());
show($mo->unserializeArray($mo->serializeArray(clone $host))->toArray());
show($mo->astype($mo->array([200, -1.5]), DType::int8)->toArray());
var_dump($mo->la()->exp($mo->array([100]))[0]);

$la = $mo->laAccelerated('clblast');
show(deviceInfo(OpenCL::CL_DEVICE_NAME, $la->getContext()) === deviceName());
show($la->maximum($la->scal(2, $la->array($host)), 0)->toArray());
echo $la->array([C(1, i: -2)], DType::complex64)->toArray()[0], "\n";
$random = $la->randomUniform([100], 2, 3, seed: PHP_INT_MAX - 7)->toArray();
show(min($random) >= 2 && max($random) <= 3 && min($random) < max($random));

$context = Context::create();
show($service->createQueue(['context' => $context])->getContext() === $context);
fails(fn () => $service->createQueue(['context' => 'gpu']));
fails(fn () => $service->createQueue(['device' => '0,999']));
?>
--EXPECTF--
["rindow_opencl",true,null]
true
[[-5.0,-10.0],[15.0,10.0]]
[[1.0,-2.0],[3.0,4.0]]
[-56,-1]
float(INF)
true
[[2.0,0.0],[6.0,8.0]]
1-2i
true
true
InvalidArgumentException: The option "context" must be a Rindow\OpenCL\Context, string given
OutOfRangeException: %s
