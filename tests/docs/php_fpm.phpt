--TEST--
The code blocks of the page on php-fpm print what their comments say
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

runFragments('docs/php-fpm.md');
?>
--EXPECTF--
60
15 30 45
