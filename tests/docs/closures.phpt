--TEST--
The code blocks of the page on closures do what it shows
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/manual.php';
skipWithoutCheckout();
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.php';

checkPage('docs/closures.md');
?>
--EXPECT--
3 outputs checked
