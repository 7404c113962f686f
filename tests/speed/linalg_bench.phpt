--TEST--
bench/linalg.php runs, and LinAlg passes its checks
--SKIPIF--
<?php

require __DIR__ . '/../support/linalg.php';

skipWithoutLapack();
skipWithoutProcFiles();
needs('double precision');
?>
--INI--
rindow_opencl.host_limit=1G
--FILE--
<?php

require __DIR__ . '/../support/examples.php';

showProgram('bench/linalg.php', ['--size=1024']);
?>
--EXPECTF--
Device: %a
| solve | %s |
%a
| many solves of 4 rows | %s | 10 | %f MB | %f MB |
exit 0
