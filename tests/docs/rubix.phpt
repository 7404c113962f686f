--TEST--
The code block of the page on Rubix ML prints what its comment says
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/manual.php';
require __DIR__ . '/../support/rubix/library.php';
skipWithoutCheckout();
skipWithoutRubix();
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.php';

$loaders = [__DIR__ . '/../support/rubix/library.php', MANUAL_ROOT . '/packages/tensor/autoload.php'];
runFragments('docs/rubix.md', implode(array_map(fn ($path) => 'require ' . var_export($path, true) . ';', $loaders)));
?>
--EXPECT--
red blue
red blue
