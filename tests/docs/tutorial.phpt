--TEST--
The tutorial's code blocks do what it shows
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

checkPage('docs/tutorial.md');
?>
--EXPECT--
12 outputs checked
