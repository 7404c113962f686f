--TEST--
ArrayBridge refuses what it cannot share
--SKIPIF--
<?php

require __DIR__ . '/../support/math-matrix/libraries.php';
skipUnlessAccelerated();
?>
--INI--
ffi.enable=0
--FILE--
<?php

use Rindow\Math\Matrix\{MatrixOperator, NDArrayCL};
use Rindow\OpenCL\{CommandQueue, DeviceArray, DType};
use Rindow\OpenCL\MathMatrix\{ArrayBridge, NativeService};

use function Rindow\Math\Matrix\C;

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/math-matrix/libraries.php';
loadLibraries();

$service = new NativeService();
$mo = new MatrixOperator(service: $service);
$queue = CommandQueue::shared();
$la = $mo->laAccelerated('clblast', ['queue' => $queue]);
$bridge = new ArrayBridge($la);

fails(fn () => $bridge->toDeviceArray($mo->array([1, 2])));
show($bridge->toDeviceArray($la->array([C(1, i: 2)], DType::complex64)));
$floatsAsInts = new NDArrayCL($queue, $la->array([1, 2])->buffer(), DType::int32, [2], service: $service);
fails(fn () => $bridge->toDeviceArray($floatsAsInts));
$elsewhere = (new MatrixOperator(service: $service))->laAccelerated('clblast');
fails(fn () => $bridge->toDeviceArray($elsewhere->array([1, 2])));

$x = DeviceArray::fromArray([[1, 2, 3], [4, 5, 6]], DType::float32);
fails(fn () => $bridge->toNDArrayCL($x->to(new CommandQueue($queue->getContext()))));
fails(fn () => $bridge->toNDArrayCL($x['0:0']));
foreach ([$x->transpose(), $x[':, ::2'], $x[1]] as $view) {
    fails(fn () => $bridge->toNDArrayCL($view));
    show($bridge->toNDArrayCL($view->copy())->toArray());
}
?>
--EXPECTF--
InvalidArgumentException: The array is not on the device: put it there with $la->array()
[[1.0,2.0]]
InvalidArgumentException: The array and its buffer differ in dtype: copy it with $la->copy()
InvalidArgumentException: %scontext%S
InvalidArgumentException: The array is on another queue than $la: copy it with to($la->getQueue()), or give its queue to laAccelerated() as the option "queue"
InvalidArgumentException: An NDArrayCL cannot be empty
%sException: %scopy()%S
[[1.0,4.0],[2.0,5.0],[3.0,6.0]]
%sException: %scopy()%S
[[1.0,3.0],[4.0,6.0]]
%sException: %scopy()%S
[4.0,5.0,6.0]
