--TEST--
Arrays with keys, from literals and captures, give PHP's values
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('double precision');
?>
--FILE--
<?php

require __DIR__ . '/../support/plain/compare.php';

Rindow\OpenCL\Tests\Plain\check('records');
?>
--EXPECT--
26 callbacks
