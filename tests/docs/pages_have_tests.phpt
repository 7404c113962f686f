--TEST--
Every page with PHP code has a test that runs it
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

// The reference's blocks are signatures.
$pages = array_diff(array_map('basename', glob(MANUAL_ROOT . '/docs/*.md')), ['reference.md']);
$withCode = array_filter($pages, fn ($page) => phpBlocksOf("docs/$page") !== []);
$tests = implode(array_map('file_get_contents', glob(__DIR__ . '/*.phpt')));
$isRun = fn ($page) => preg_match("~(checkPage|runFragments)\(\s*'docs/$page'~", $tests);
show($withCode !== []);
show(array_values(array_filter($withCode, fn ($page) => !$isRun($page))));
?>
--EXPECTF--
true
[]
