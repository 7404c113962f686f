--TEST--
The code block of the page on CLBlast prints what its comment says
--EXTENSIONS--
rindow_opencl
--SKIPIF--
<?php
require __DIR__ . '/../support/manual.php';
require __DIR__ . '/../support/clblast/setup.php';
skipWithoutCheckout();
skipUnlessSlowTestsRun();
?>
--FILE--
<?php
require __DIR__ . '/../support/manual.php';

runFragments('docs/clblast.md');
?>
--EXPECT--
Array
(
    [0] => 4
    [1] => 5
    [2] => 10
    [3] => 11
)
