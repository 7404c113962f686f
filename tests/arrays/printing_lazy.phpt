--TEST--
Printing an array that is not stored computes only the elements that are shown, with one kernel
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/arrays.php';

$builds = buildsOf(<<<'PHP'
    $values = fn (DeviceArray $array) => strstr("$array", "\n");
    $lazy = fn (int $length) => DeviceArray::arange($length) * 2;
    echo $values($lazy(1 << 22)), $values($lazy(1 << 36)), strstr(print_r($lazy(1 << 22), true), '[values]');
    echo $values($lazy(1 << 22)['1000:1003']), $values($lazy(1 << 22)->reshape([2, 1, -1]));
    echo $values($lazy(1 << 11)->reshape([-1, 1]) + DeviceArray::arange(1 << 11)), "\n";
    // Dropped arrays go to the pool, which so shows what was allocated.
    show(queue()->getContext()->getPoolStats()['bytes'] < 1 << 16);
    PHP);
// A GPU has tiles of several shapes, so there the six prints share fewer kernels.
show($builds <= (isPlainCpu() ? 4 : 6));
?>
--EXPECT--
[0, 2, 4, ..., 8388602, 8388604, 8388606]
[0, 2, 4, ..., 137438953466, 137438953468, 137438953470][values] => [0, 2, 4, ..., 8388602, 8388604, 8388606]
)

[2000, 2002, 2004]
[[[0, 2, 4, ..., 4194298, 4194300, 4194302]],
 [[4194304, 4194306, 4194308, ..., 8388602, 8388604, 8388606]]]
[[0, 1, 2, ..., 2045, 2046, 2047],
 [2, 3, 4, ..., 2047, 2048, 2049],
 [4, 5, 6, ..., 2049, 2050, 2051],
 ...,
 [4090, 4091, 4092, ..., 6135, 6136, 6137],
 [4092, 4093, 4094, ..., 6137, 6138, 6139],
 [4094, 4095, 4096, ..., 6139, 6140, 6141]]
true (exit 0)
true
