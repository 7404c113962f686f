--TEST--
An array that the host has computed works in a Kernel, in a ClosureKernel, as a Buffer, on another queue and under a key
--INI--
rindow_opencl.host_limit=64
--FILE--
<?php

require __DIR__ . '/../support/scripts/small_arguments.php';
?>
--EXPECT--
a Kernel
[66,33,[22,44,66]]
a const argument that stays bound sees each kind of write
[100,2,3]
[100,200,300]
[100,200,3000]
[100,2000,3000]
[-100,-2000,-3000]
a write after a launch does not reach it
[[2,4,6],[50,2,3]]
a ClosureKernel, by argument and by capture
[[[7,10],[4,40],[-3,90]],[8,140]]
a Buffer
[1,5,3]
[7,24]
[[1,8,0],[1,8,0],[2,9,1]]
another queue, and another context
[[8,2,3],[2,18,6],true,[1,9,3]]
[[8,2,3],[2,18,6],true,[1,9,3]]
a persistent array
[5,4,6]
small and large work together
[[4951,9902,14556],100]
