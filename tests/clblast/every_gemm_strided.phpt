--TEST--
gemmStridedBatched in every dtype and mode, against PHP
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

checkRoutines(['gemmStridedBatched']);
?>
--EXPECT--
gemmStridedBatched: float32 5421, float64 5421, complex64 5360, complex128 5360
