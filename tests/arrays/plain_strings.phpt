--TEST--
The functions on the bytes of strings give PHP's values
--EXTENSIONS--
ctype
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('double precision');
?>
--FILE--
<?php

require __DIR__ . '/../support/plain/compare.php';

Rindow\OpenCL\Tests\Plain\check('strings');
?>
--EXPECT--
20 callbacks
