--TEST--
A routine of each kind, against PHP
--CAPTURE_STDIO--
STDIN STDOUT
--ENV--
TEST_TIMEOUT=300
--SKIPIF--
<?php

require __DIR__ . '/../support/clblast/setup.php';
skipUnlessCLBlastComputes();
?>
--FILE--
<?php

require __DIR__ . '/../support/clblast/setup.php';

checkRoutines(['axpy', 'copy', 'dot', 'iamax', 'gemv', 'im2col', 'axpyBatched'], ['float32']);
checkRoutines(['scal', 'asum', 'iamax'], ['complex64']);
?>
--EXPECT--
axpy: float32 8461
copy: float32 8502
dot: float32 20
iamax: float32 12
gemv: float32 191
im2col: float32 1698
axpyBatched: float32 123
scal: complex64 4283
asum: complex64 20
iamax: complex64 12
