--TEST--
gemm, symm and trmm in every dtype and mode, against PHP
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

checkRoutines(['gemm', 'symm', 'trmm']);
?>
--EXPECT--
gemm: float32 1034, float64 1034, complex64 1115, complex128 1115
symm: float32 469, float64 469, complex64 442, complex128 442
trmm: float32 5450, float64 5450, complex64 5523, complex128 5523
