--TEST--
Of two expressions in one kernel, the one that fails is named, and fusing leaves the order of a product alone
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$keys = arrayOf([4, 2, 1])->intdiv(arrayOf([1, 1, 1]));
$line = __LINE__ + 1;
$weights = arrayOf([1, 2, 3])->intdiv(arrayOf([1, 0, 1]));
$error = thrownBy(fn () => $keys->bincount($weights)->toArray());
show([$error::class, $error->getLine() === $line]);

$row = (DeviceArray::uniform(256, 2, DType::float32) * 0.0001 + 0.999)->evaluate();
$factors = DeviceArray::uniform([3, 256], 1, DType::float32)->evaluate() * 0.002 + $row;
$fused = $factors->prod();
show([$fused === $factors->evaluate()->prod(), abs($fused - array_product($factors->flatten()->toArray())) < 1e-4]);
?>
--EXPECT--
["DivisionByZeroError",true]
[true,true]
