--TEST--
syrk in every dtype and mode, against PHP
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

checkRoutines(['syrk']);
?>
--EXPECT--
syrk: float32 1170, float64 1170, complex64 1200, complex128 1200
