--TEST--
examples/train.php learns from a part of Fashion-MNIST
--SKIPIF--
<?php

use Rindow\OpenCL\Examples\FashionMnist;

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/math-matrix/libraries.php';
require __DIR__ . '/../../examples/support/FashionMnist.php';
skipUnlessAccelerated('Rindow\NeuralNetworks\Builder\NeuralNetworks');
skipUnless(!str_contains(deviceName(), 'Oclgrind'), 'speed for training');
try {
    FashionMnist::training();
} catch (RuntimeException $e) {
    exit('skip ' . $e->getMessage());
}
?>
--ARGS--
--epochs=3 --images=2560
--FILE--
<?php

ob_start();
require __DIR__ . '/../../examples/train.php';
$output = ob_get_flush();
preg_match_all('/loss ([\d.]+)/', $output, $losses);
preg_match('/accuracy: ([\d.]+)/', $output, $accuracy);
var_dump($losses[1][0] > $losses[1][1] && $losses[1][1] > $losses[1][2], $accuracy[1] > 65);
?>
--EXPECTF--
device: %s
epoch 1 of 3: loss %f, %f s
epoch 2 of 3: loss %f, %f s
epoch 3 of 3: loss %f, %f s
test accuracy: %f% of 2560
bool(true)
bool(true)
