--TEST--
A loop adds and multiplies its floats in PHP's order
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

// In another order, some ones would add up before they meet the large number, or threes overflow before the zero.
$terms = floatsOf([2 ** 54, ...array_fill(0, 200, 1), -2 ** 54]);
$factors = floatsOf([0, ...array_fill(0, 40_000, 3)]);
$results = DeviceArray::zeros(3, DType::float32);
(new ClosureKernel(function (array &$results) use ($terms, $factors): void {
    [$sum, $product] = [0.0, 1.0];
    foreach ($terms as $term) {
        $sum += $term;
    }
    foreach ($factors as $factor) {
        $product *= $factor;
    }
    [$results[0], $results[1]] = [$sum, $product];
    foreach ($terms as $term) {
        $results[2] += $term;
    }
}))->run($results->queue(), 1, [$results]);
show($results->toArray());

show(floatsOf([1])->map(function (float $product) use ($factors): float {
    foreach ($factors as $factor) {
        $product *= $factor;
    }
    return $product;
})->toArray());
?>
--EXPECT--
[0.0,0.0,0.0]
[0.0]
