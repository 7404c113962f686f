--TEST--
An exception has the numbers and strings that it has in PHP
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('double precision');
?>
--FILE--
<?php

require __DIR__ . '/../support/plain/compare.php';

Rindow\OpenCL\Tests\Plain\check('exceptions');
?>
--EXPECT--
7 callbacks
