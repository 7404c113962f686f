--TEST--
Where the driver cuts long loops, a batch with many right sides goes to LAPACK
--SKIPIF--
<?php

require __DIR__ . '/../support/linalg.php';

skipWithoutLapack();
onSimulator() and exit('skip a simulator is too slow for large arrays');
?>
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

require __DIR__ . '/../support/linalg.php';

showWays(<<<'PHP'
    $x = DeviceArray::arange(8800, dtype: DType::float32)->reshape([8, 1100]);
    $a = (DeviceArray::eye(8, dtype: DType::float32) * 2)->broadcastTo([1100, 8, 8]);
    show(LinAlg::solve($a, $x * 2)->eq($x)->all());
    PHP, ['rindow_opencl.workarounds' => 'CutsLoops']);
?>
--EXPECT--
true (exit 0)
by LAPACK
