--TEST--
The code blocks of the page on math-matrix print what their comments say
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/manual.php';
require __DIR__ . '/../support/math-matrix/libraries.php';
skipWithoutCheckout();
skipUnlessAccelerated();
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.php';

$libraries = var_export(__DIR__ . '/../support/math-matrix/libraries.php', true);
ob_start();
runFragments('docs/math-matrix.md', "require $libraries; loadLibraries();");
echo preg_replace('/(Array|\[\d\] =>|[()\s])+/', ' ', ob_get_clean());
?>
--EXPECTF--
 7 10 15 22 206
