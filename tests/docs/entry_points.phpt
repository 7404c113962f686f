--TEST--
docs/entry-points.md lists every function of CL/cl.h once, truly, with methods that exist
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';

require __DIR__ . '/../support/manual.php';

skipWithoutCheckout();
if (!is_file('/usr/include/CL/cl.h')) {
    exit('skip CL/cl.h is not in /usr/include');
}
?>
--FILE--
<?php

require __DIR__ . '/../support/features.php';

$find = fn (string $pattern, string $text) => preg_match_all($pattern, $text, $found) ? $found[1] : [];
$page = file_get_contents(__DIR__ . '/../../docs/entry-points.md');
$listed = fn (string $text) => $find('/`(cl\w+)`/', implode($find('/^\| (`cl[^|]+) \| \S/m', $text)));
$declared = $find('/^\s*(cl[A-Z]\w+)\s*\(/m', file_get_contents('/usr/include/CL/cl.h'));
$called = $find('/X\((cl\w+)\)/', file_get_contents(__DIR__ . '/../../src/cl/core/api.hpp'));
$saidToBeCalled = $listed(strstr($page, '## Not called', true));
$methods = $find('/`(\w+::\w+)\(\)`/', preg_replace('/`new (\w+)`/', '`$1::__construct()`', $page));

show([count($declared) > 100, count($methods) > 100]);
show(array_map('array_values', [
    'missing' => array_diff($declared, $listed($page)),
    'repeated' => array_diff_key($listed($page), array_unique($listed($page))),
    'unknown' => array_diff($listed($page), $declared),
    'in the wrong part' => [...array_diff($called, $saidToBeCalled), ...array_diff($saidToBeCalled, $called)],
    'no such method' => array_filter($methods, fn ($name) => !method_exists(...explode('::', "Rindow\\OpenCL\\$name"))),
]));
?>
--EXPECT--
[true,true]
{"missing":[],"repeated":[],"unknown":[],"in the wrong part":[],"no such method":[]}
