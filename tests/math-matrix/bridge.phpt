--TEST--
ArrayBridge shares memory between NDArrayCL and DeviceArray, both ways and in the queue's order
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
use Rindow\OpenCL\{CommandQueue, DeviceArray, DType};
use Rindow\OpenCL\MathMatrix\{ArrayBridge, NativeService};

use function Rindow\Math\Matrix\R;

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/math-matrix/libraries.php';
loadLibraries();

$operator = fn () => new MatrixOperator(service: new NativeService());
$la = $operator()->laAccelerated('clblast', ['queue' => CommandQueue::shared()]);
$bridge = new ArrayBridge($la);

echo "From the library\n";
$theirs = $la->array([[1, 2, 3], [4, 5, 6], [7, 8, 9]]);
$ours = $bridge->toDeviceArray($theirs);
$before = $ours + 1;
$la->scal(2, $theirs);
show([$before[0]->toArray(), $ours[0]->toArray()]);
$ours[2] = $ours[0] + 1;
show($theirs->toArray());

echo "Parts at an offset\n";
$rows = $bridge->toDeviceArray($theirs[R(1, 3)]);
$element = $bridge->toDeviceArray($theirs[1][2]);
$element[0] = -1;
$rows[':, 0'] = 0;
show([$rows->toArray(), $element->shape(), $theirs->toArray()]);

echo "To the library\n";
$x = DeviceArray::fromArray([[1, 2], [3, 4]], DType::float32);
$before = $x + 1;
$a = $bridge->toNDArrayCL($x);
$la->scal(10, $a[1]);
show([$before->toArray(), $x->toArray()]);
$x[0] = [5, 6];
$clone = clone $a;
$la->increment($a, 0.5);
show([$x->toArray(), $clone->toArray(), count($a->buffer())]);

echo "An expression, and a view on a boundary\n";
$doubled = $x * 2;
$la->scal(-1, $bridge->toNDArrayCL($doubled));
show([$doubled[0]->toArray(), $x[0]->toArray()]);
$wide = DeviceArray::ones([3, 4096], DType::float32);
$la->scal(3, $bridge->toNDArrayCL($wide[1]));
show($wide->sum(1)->toArray());

echo "Either outlives the other\n";
$a = $bridge->toNDArrayCL(DeviceArray::full(3, 7, DType::float32));
$x = $bridge->toDeviceArray($la->array([8, 8, 8]));
$reused = [DeviceArray::zeros(3, DType::float32)->evaluate(), $la->zeros($la->alloc([3]))];
show([$a->toArray(), $x->toArray()]);

echo "Dtypes\n";
foreach (['bool', 'int8', 'uint8', 'int16', 'uint16', 'int32', 'uint32', 'int64', 'uint64', 'float32'] as $name) {
    $dtype = constant(DType::class . "::$name");
    $x = DeviceArray::fromArray([0, 1, 100], $dtype);
    $a = $bridge->toNDArrayCL($x);
    $back = $bridge->toDeviceArray($a[R(1, 3)]);
    $isSame = $a->toArray() === $x->toArray() && $back->toArray() === $x['1:']->toArray();
    echo $isSame && $a->dtype() === $dtype && $back->dtype() === $dtype ? '' : "$name differs\n";
}

echo "The library's own queue\n";
$la = $operator()->laAccelerated('clblast');
$bridge = new ArrayBridge($la);
$x = $bridge->toDeviceArray($la->array([1, 2]));
$sum = $x + DeviceArray::fromArray([10, 20], DType::float32)->to($la->getQueue());
show([$x->queue() === $la->getQueue(), $bridge->toNDArrayCL($sum)->toArray()]);
?>
--EXPECT--
From the library
[[2.0,3.0,4.0],[2.0,4.0,6.0]]
[[2.0,4.0,6.0],[8.0,10.0,12.0],[3.0,5.0,7.0]]
Parts at an offset
[[[0.0,10.0,-1.0],[0.0,5.0,7.0]],[1],[[2.0,4.0,6.0],[0.0,10.0,-1.0],[0.0,5.0,7.0]]]
To the library
[[[2.0,3.0],[4.0,5.0]],[[1.0,2.0],[30.0,40.0]]]
[[[5.5,6.5],[30.5,40.5]],[[5.0,6.0],[30.0,40.0]],4]
An expression, and a view on a boundary
[[-11.0,-13.0],[5.5,6.5]]
[4096.0,12288.0,4096.0]
Either outlives the other
[[7.0,7.0,7.0],[8.0,8.0,8.0]]
Dtypes
The library's own queue
[true,[11.0,22.0]]
