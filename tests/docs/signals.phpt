--TEST--
The code blocks of the page on signals do what it shows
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

checkPage('docs/signals.md');
?>
--EXPECTF--
4 outputs checked
