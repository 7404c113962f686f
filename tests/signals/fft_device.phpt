--TEST--
Transforms of arrays in the device's memory pass the same residual tests
--SKIPIF--
<?php

require __DIR__ . '/../support/signals.php';
skipWithoutVkFft();
?>
--INI--
rindow_opencl.host_limit=0
memory_limit=512M
--FILE--
<?php

require __DIR__ . '/../support/signals.php';

checkTransforms([[130, 1024, 1], [1, 131072, 1], [1, 4099, 1], [3, 750, 10]], transformDTypes());

// Half of a real signal's spectrum is mirrored.
$block = noiseOf([5, 3, 12], Rindow\OpenCL\DType::float32);
$spectrum = fn () => partsOf(Rindow\OpenCL\Fft::fftn($block, axes: [0, 2]));
show(relativeDistance($spectrum(), withHostLimit('1G', $spectrum)) < 1e-6);
?>
--EXPECTF--
%d cases
true
