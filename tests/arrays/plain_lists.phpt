--TEST--
Lists that grow, and PHP's functions on arrays, give PHP's values
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

needs('double precision');
?>
--FILE--
<?php

require __DIR__ . '/../support/plain/compare.php';

Rindow\OpenCL\Tests\Plain\check('lists');
?>
--EXPECT--
32 callbacks
