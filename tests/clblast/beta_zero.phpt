--TEST--
With a beta of 0, gemv and hadamard ignore a NaN in their output, which may also be an input
--CAPTURE_STDIO--
STDIN STDOUT
--SKIPIF--
<?php

require __DIR__ . '/../support/clblast/setup.php';

skipUnlessCLBlastComputes();
?>
--FILE--
<?php

require __DIR__ . '/../support/clblast/setup.php';

checkRoutines(['vectorsOverNan'], ['float32']);
?>
--EXPECT--
vectorsOverNan: float32 92
