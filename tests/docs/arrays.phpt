--TEST--
The code blocks of the page on arrays do what it shows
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

checkPage('docs/arrays.md');
?>
--EXPECTF--
11 outputs checked
