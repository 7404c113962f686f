--TEST--
Transforms on the host have errors that grow as the logarithm, for every kind of length and of batch
--INI--
rindow_opencl.host_limit=1G
memory_limit=512M
--FILE--
<?php

require __DIR__ . '/../support/signals.php';

$lengths = [...range(1, 140), 255, 256, 1009, 2018, 3721, 4096, 44100, 65537];
$alone = array_map(fn (int $length) => [1, $length, 1], $lengths);
$batches = [[19, 60, 1], [3, 134, 1], [9, 1024, 1], [2, 30, 21], [5, 67, 3], [1, 512, 16], [2, 600, 1], [5, 16384, 1]];
checkTransforms([...$alone, ...$batches, [1, 9000, 9], [1, 1000, 2]], transformDTypes());
?>
--EXPECTF--
%d cases
