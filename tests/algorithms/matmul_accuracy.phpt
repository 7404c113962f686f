--TEST--
A large float32 product is as accurate as float32, with tiny and huge numbers, infinities and NaN
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/arrays.php';
onSimulator() and exit('skip a simulator is too slow for arrays of several tiles');
Rindow\OpenCL\DeviceArray::zeros(1)->dtype() === Rindow\OpenCL\DType::float64 or exit('skip there is no float64');
$config = deviceInfo(Rindow\OpenCL\OpenCL::CL_DEVICE_SINGLE_FP_CONFIG);
$config & Rindow\OpenCL\OpenCL::CL_FP_DENORM or exit('skip there are no subnormal floats');
?>
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

function onDevice(DeviceArray $a, DeviceArray $b): DeviceArray
{
    ini_set('rindow_opencl.host_limit', '0');
    $product = $a->matmul($b)->evaluate();
    ini_set('rindow_opencl.host_limit', '1G');
    return $product;
}

function floats(array $shape, float $scale): DeviceArray
{
    static $seed = 0;
    return (DeviceArray::normal($shape, ++$seed) * $scale)->astype(DType::float32)->evaluate();
}

function compare(string $name, DeviceArray $a, DeviceArray $b): void
{
    $actual = onDevice($a, $b);
    [$a, $b] = [$a->astype(DType::float64), $b->astype(DType::float64)];
    $exact = $a->matmul($b);
    // Plain sums of these 100 terms stay well within this.
    $bound = $a->abs()->matmul($b->abs()) * 2 ** -21 + 2 ** -144;
    $isRight = DeviceArray::where($exact->isFinite(), ($actual - $exact)->abs()->le($bound), $actual->eq($exact));
    echo DeviceArray::where($exact->isNan(), $actual->isNan(), $isRight)->all() ? '' : "$name differs\n";
}

ini_set('rindow_opencl.host_limit', '1G');
[$rows, $depth, $columns] = [530, 100, 4100];
foreach ([[1, 1], [1e-21, 1e-21], [1e-41, 1e6], [1e12, 1e12], [1e30, 1e6], [1e-30, 1e35]] as [$left, $right]) {
    compare("$left times $right", floats([$rows, $depth], $left), floats([$depth, $columns], $right));
}

[$a, $b] = [floats([$rows, $depth], 1), floats([$depth, $columns], 1)];
[$a[3][99], $b[0][4099]] = [NAN, NAN];
compare('NaN', $a, $b);
[$a[200][5], $a[201][5], $a[201][70], $b[5][7], $b[5][300], $b[5][301]] = [INF, -INF, INF, 0, INF, 1e-44];
compare('infinities', $a, $b);

$a = (floats([$rows, $depth], 1) * 2.0 ** DeviceArray::randomInt([$rows, $depth], -150, 40, seed: 1));
$a = $a->astype(DType::float32)->evaluate();
$picks = DeviceArray::arange($columns) % $depth;
$units = DeviceArray::arange($depth)->reshape([$depth, 1])->eq($picks)->astype(DType::float32)->evaluate();
echo 'exact with ones: ', json_encode(onDevice($a, $units)->equals($a->take($picks, 1))), "\n";

$x = floats([300, 1100], 1);
$square = onDevice($x->transpose(), $x);
echo 'symmetric: ', json_encode($square->equals($square->transpose())), "\n";
?>
--EXPECT--
exact with ones: true
symmetric: true
