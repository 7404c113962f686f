--TEST--
Long chains of conditions translate, also on a Fiber's stack, and a cast to float rounds an exact quotient
--SKIPIF--
<?php
require __DIR__ . '/../support/features.php';
needs('double precision');
?>
--FILE--
<?php

require __DIR__ . '/../support/closures.php';

$chains = [
    str_repeat('$p = !$p;', 16000),
    str_repeat('$q = false;' . str_repeat('if ($p)', 10) . '$q = $p; $p = $q;', 12),
];
$out = zeroed(1);
foreach ($chains as $chain) {
    $closure = eval('return function (int $n, array &$out) { $p = $n > 0;' . $chain . 'if ($p) $out[0] = 1; };');
    $kernel = new Rindow\OpenCL\ClosureKernel($closure);
    (new Fiber(fn () => show(str_contains($kernel->getSource([1, $out]), 'out_1[0] = 1;'))))->start();
}
show(resultsOf(fn (int $n, array &$out) => $out[0] = (int) (float) ($n / 1), 1, [2 ** 53 + 1]));
?>
--EXPECT--
true
true
[9007199254740992]
