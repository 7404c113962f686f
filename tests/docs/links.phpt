--TEST--
The manual's links lead to files and headings, and the README lists every page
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

function withoutBlocks(string $page): string
{
    return preg_replace('/^```.*?^```$/ms', '', file_get_contents($page));
}

/** As GitHub makes them from the headings. */
function anchorsOf(string $page): array
{
    preg_match_all('/^#+ (.*)/m', withoutBlocks($page), $headings);
    return array_map('strtolower', preg_replace(['/[^\w -]/', '/ /'], ['', '-'], $headings[1]));
}

$readme = file_get_contents(MANUAL_ROOT . '/README.md');
$pages = glob(MANUAL_ROOT . '/docs/*.md');
$links = 0;
foreach ([...glob(MANUAL_ROOT . '/*.md'), MANUAL_ROOT . '/bench/README.md', ...$pages] as $page) {
    $prose = preg_replace('/`[^`\n]*`/', '', withoutBlocks($page));
    $links += preg_match_all('/\]\((?!https?:)([^)#]*)#?([^)]*)\)/', $prose, $targets, PREG_SET_ORDER);
    foreach ($targets as [, $file, $anchor]) {
        $path = $file === '' ? $page : dirname($page) . "/$file";
        if (!file_exists($path) || ($anchor !== '' && !in_array($anchor, anchorsOf($path)))) {
            echo basename($page), " links to the missing $file#$anchor\n";
        }
    }
}
show($links >= count($pages));
show(array_values(array_filter(array_map('basename', $pages), fn ($name) => !str_contains($readme, "(docs/$name)"))));
?>
--EXPECT--
true
[]
