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
?>
--EXPECTF--
%d cases
