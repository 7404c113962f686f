--TEST--
Every example has a test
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

$examples = glob(MANUAL_ROOT . '/examples/*.php');
$untested = array_filter($examples, fn ($path) => !is_file(MANUAL_ROOT . '/tests/examples/' . basename($path) . 't'));
show($examples !== []);
show(array_values(array_map('basename', $untested)));
?>
--EXPECT--
true
[]
