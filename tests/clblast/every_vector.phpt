--TEST--
Routines that write vectors in every dtype and mode, against PHP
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

checkRoutines(['scal', 'axpy', 'copy', 'swap', 'hadamard', 'axpyBatched']);
?>
--EXPECT--
scal: float32 4212, float64 4212, complex64 4283, complex128 4283
axpy: float32 8461, float64 8461, complex64 8532, complex128 8532
copy: float32 8502, float64 8502, complex64 8533, complex128 8533
swap: float32 8502, float64 8502, complex64 8533, complex128 8533
hadamard: float32 4215, float64 4215, complex64 4211, complex128 4211
axpyBatched: float32 123, float64 123, complex64 83, complex128 83
