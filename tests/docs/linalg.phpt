--TEST--
The code blocks of the page on linear algebra do what it shows
--SKIPIF--
<?php

require __DIR__ . '/../support/linalg.php';
require __DIR__ . '/../support/manual.php';

skipWithoutLapack();
skipWithoutCheckout();
needs('double precision');
?>
--FILE--
<?php

require __DIR__ . '/../support/manual.php';

checkPage('docs/linalg.md');
?>
--EXPECT--
2 outputs checked
