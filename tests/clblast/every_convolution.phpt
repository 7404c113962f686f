--TEST--
Routines on images in every dtype and mode, against PHP
--CAPTURE_STDIO--
STDIN STDOUT
--ENV--
TEST_TIMEOUT=3000
--SKIPIF--
<?php

require __DIR__ . '/../support/clblast/setup.php';
skipUnlessSlowTestsRun();
?>
--FILE--
<?php

require __DIR__ . '/../support/clblast/setup.php';

checkRoutines(['im2col', 'col2im']);
checkRoutines(['convgemm'], ['float32', 'float64']);
?>
--EXPECT--
im2col: float32 1698, float64 1698, complex64 1698, complex128 1698
col2im: float32 942, float64 942, complex64 942, complex128 942
convgemm: float32 786, float64 786
