--TEST--
On a device with no float64, results are as accurate as a float32 can be
--SKIPIF--
<?php

require __DIR__ . '/../support/limits/small_gpu.php';
needsSmallGpu();
?>
--FILE--
<?php

require __DIR__ . '/../support/limits/small_gpu.php';

runOnSmallGpu(__DIR__ . '/../support/limits/no_float64.php', hasFloat64: false);
?>
--EXPECT--
["float32",true,true]
[0.5,-1.0]
true
[[-0.5,0.5,1.5,2.5],[false,false,true,true],[true,false,false,false]]
true
[[50,50],[2,0,4]]
[[1],[1,1]]
[0.5,3.0]
[true,true]
true
[10.25,20.5]
[true,true,true]
exit 0
