--TEST--
Enums, objects and any callable give PHP's values
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('double precision');
?>
--FILE--
<?php

require __DIR__ . '/../support/plain/compare.php';

Rindow\OpenCL\Tests\Plain\check('objects');
?>
--EXPECT--
21 callbacks
