--TEST--
examples/saxpy.php runs a first kernel
--EXTENSIONS--
rindow_opencl
--FILE--
<?php
require __DIR__ . '/../../examples/saxpy.php';
?>
--EXPECTF--
A first kernel on %s:
2 * [1, 2, 3] + [4, 5, 6] = [6, 9, 12]
