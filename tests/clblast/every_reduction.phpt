--TEST--
Sums and norms in every dtype and mode, against PHP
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

checkRoutines(['dot'], ['float32', 'float64']);
checkRoutines(['dotu', 'dotc'], ['complex64', 'complex128']);
checkRoutines(['sum', 'asum', 'nrm2']);
?>
--EXPECT--
dot: float32 20, float64 20
dotu: complex64 20, complex128 20
dotc: complex64 20, complex128 20
sum: float32 20, float64 20, complex64 20, complex128 20
asum: float32 20, float64 20, complex64 20, complex128 20
nrm2: float32 20, float64 20, complex64 20, complex128 20
