--TEST--
The tutorial's code blocks do what it shows
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/manual.php';
skipWithoutCheckout();
needs('profiling');
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.php';

checkPage('docs/tutorial.md');
?>
--EXPECT--
14 outputs checked
