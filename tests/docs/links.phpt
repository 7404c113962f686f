--TEST--
The manual's links lead to files, and the README lists every page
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

$readme = file_get_contents(MANUAL_ROOT . "/README.md");
$pages = glob(MANUAL_ROOT . "/docs/*.md");
$links = 0;
foreach ([MANUAL_ROOT . "/README.md", ...$pages] as $page) {
    $prose = preg_replace("/^```.*?^```$|`[^`\n]*`/ms", "", file_get_contents($page));
    $links += preg_match_all("/\]\((?!https?:|#)([^)#]+)/", $prose, $targets);
    foreach (array_filter($targets[1], fn ($target) => !file_exists(dirname($page) . "/$target")) as $target) {
        echo basename($page), " links to the missing $target\n";
    }
}
show($links >= count($pages));
show(array_values(array_filter(array_map("basename", $pages), fn ($name) => !str_contains($readme, "(docs/$name)"))));
?>
--EXPECT--
true
[]
