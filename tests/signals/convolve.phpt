--TEST--
Convolutions of one to three axes give the sums of their definition, with ints, NaN and infinities too
--FILE--
<?php

require __DIR__ . '/../support/scripts/convolutions.php';
?>
--EXPECT--
compared
