--TEST--
gemv and omatcopy in every dtype and mode, against PHP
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

checkRoutines(['gemv', 'omatcopy']);
?>
--EXPECT--
gemv: float32 191, float64 191, complex64 187, complex128 187
omatcopy: float32 633, float64 633, complex64 613, complex128 613
