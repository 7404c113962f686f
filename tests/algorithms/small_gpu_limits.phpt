--TEST--
Arrays and closures keep to the least limits that OpenCL promises of a GPU
--SKIPIF--
<?php

require __DIR__ . '/../support/limits/small_gpu.php';
needsSmallGpu();
?>
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

require __DIR__ . '/../support/limits/small_gpu.php';

runOnSmallGpu(__DIR__ . '/../support/limits/limits.php');
?>
--EXPECT--
groups of 64
[true,12497500]
buffers of 2 MiB
[[32,32],48000.0,48000.0]
[[1000,1000],13,9,1]
[[40.0,39.0],[39,38]]
[[39.0,40.0],[39.0,40.0]]
1,024 bytes of parameters, and 8 variables in constant memory
[233,131,143,155]
long work in several launches
a launch is split
24047343
exit 0
