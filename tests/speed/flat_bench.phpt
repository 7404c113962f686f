--TEST--
bench/flat.php runs, its results are correct, and nothing is built after a warm-up
--SKIPIF--
<?php

require __DIR__ . '/../support/arrays.php';

skipWithoutProcFiles();
if (!is_writable('/proc/self/clear_refs')) {
    exit('skip this system cannot reset the peak of resident memory');
}
skipUnless(!onSimulator(), 'speed for thousands of launches');
?>
--FILE--
<?php

require __DIR__ . '/../support/common.php';

echo implode(runProcess(phpCommand(__DIR__ . '/../../bench/flat.php', '--quick', '--only=steps,lengths,load')));
?>
--EXPECTF--
Device: %a
|---|---|---|---|---|---|---|
| 10,000 steps of `$x = $x * 0.99 + $y` | %s | 0 |
| arrays of 10 lengths, with no warm-up | %s | 0 | %r[1-4]%r |
| `load()` of 10 MiB | %s |

Every result was correct.
exit 0
