--TEST--
Factorisations work on a GPU with small groups and no float64
--SKIPIF--
<?php

require __DIR__ . '/../support/limits/small_gpu.php';
require __DIR__ . '/../support/linalg.php';

needsSmallGpu();
skipWithoutLapack();
?>
--INI--
rindow_opencl.host_limit=1G
--FILE--
<?php

require __DIR__ . '/../support/limits/small_gpu.php';

runOnSmallGpu(__DIR__ . '/../support/limits/linalg.php', hasFloat64: false);
?>
--EXPECT--
72
3
["float32","complex64"]
many rows do not make the cutoff drop a short column
[3.0,200.0]
exit 0
