--TEST--
Searches for an index in every dtype and mode, against PHP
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

checkRoutines(['iamax', 'iamin', 'imax', 'imin']);
?>
--EXPECT--
iamax: float32 12, float64 12, complex64 12, complex128 12
iamin: float32 12, float64 12, complex64 12, complex128 12
imax: float32 12, float64 12, complex64 12, complex128 12
imin: float32 12, float64 12, complex64 12, complex128 12
