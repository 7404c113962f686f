--TEST--
Values of several types, tail calls and messages with numbers are as in PHP
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('double precision');
?>
--FILE--
<?php

require __DIR__ . '/../support/plain/compare.php';

Rindow\OpenCL\Tests\Plain\check('numbers');
?>
--EXPECT--
21 callbacks
