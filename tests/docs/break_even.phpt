--TEST--
bench/break-even.php, to which the tutorial points, runs, and its results are PHP's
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

showProgram('bench/break-even.php', ['--largest=16']);
?>
--EXPECTF--
Device: %s
Starting the driver takes %s, and a first kernel that no cache has seen %s.
The sizes from which the device is faster than PHP %s the JIT, and the times for 16 floats.
Resident data is %s.

| Work | Resident: wins from | With lists: wins from | Resident | With lists | Plain PHP |
|---|---|---|---|---|---|
| sum | %s |
| `sqrt(a*a + 1)` | %s |
| keep half | %s |
| sort | %s |
| `map()` of 100 rounds | %s |
exit 0
