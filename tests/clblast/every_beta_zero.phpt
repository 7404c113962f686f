--TEST--
With a beta of 0, every routine on matrices ignores a NaN in its output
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

checkRoutines(['matricesOverNan'], ['float32', 'complex64']);
?>
--EXPECT--
matricesOverNan: float32 305, complex64 268
