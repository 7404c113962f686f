--TEST--
The README's code blocks do what it shows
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

checkPage('README.md');
?>
--EXPECT--
1 outputs checked
