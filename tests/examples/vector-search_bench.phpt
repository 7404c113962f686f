--TEST--
bench/vector-search.php runs, and the example agrees with plain PHP
--SKIPIF--
<?php

require __DIR__ . '/../support/fpm.php';
require __DIR__ . '/../support/manual.php';
skipWithoutCheckout();
Rindow\OpenCL\Tests\Fpm::skipUnlessInstalled();
?>
--FILE--
<?php

require __DIR__ . '/../support/examples.php';

showProgram('bench/vector-search.php', ['--vectors=30', '--dimensions=3', '--requests=2']);
?>
--EXPECTF--
Device: %s
The best 10 of 30 vectors of 3 numbers, by one php-fpm worker.

| Search | First request | Requests a second |
|---|---|---|
| DeviceArray | %s |
| plain PHP, %s |

Both gave the same matches.
exit 0
