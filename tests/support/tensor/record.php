<?php

// Writes the fixtures of tests/tensor/. RINDOW_OPENCL_LIBRARIES names an autoloader with rubix/ml and rubix/tensor.

use Rubix\ML\Datasets\Labeled;
use Rubix\ML\Regressors\Ridge;
use Rubix\ML\Serializers\RBX;

require getenv('RINDOW_OPENCL_LIBRARIES');
require __DIR__ . '/calls.php';
// Its mod() cuts fractions.
error_reporting(E_ALL & ~E_DEPRECATED);

$lines = [];
foreach (TensorCalls\summaries(TensorCalls\publicMethods()) as $method => [$calls, $hash, $sum]) {
    $lines[] = sprintf("%s %d %s %.12g\n", $method, $calls, $hash, $sum);
}
file_put_contents(__DIR__ . '/calls.txt', $lines);
file_put_contents(__DIR__ . '/tensors.ser', serialize(TensorCalls\savedTensors()));

$ridge = new Ridge(0.5);
$ridge->train(new Labeled([[1, 2], [2, 1], [3, 5], [4, 3]], [5, 4, 13, 10]));
file_put_contents(__DIR__ . '/ridge.rbx', (new RBX())->serialize($ridge));
