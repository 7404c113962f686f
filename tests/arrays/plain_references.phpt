--TEST--
References, closures that capture them, and statics give PHP's values
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('double precision');
?>
--FILE--
<?php

require __DIR__ . '/../support/plain/compare.php';

Rindow\OpenCL\Tests\Plain\check('references');
?>
--EXPECT--
11 callbacks
