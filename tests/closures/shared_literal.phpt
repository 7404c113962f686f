--TEST--
One literal may be a float64 in a sum, and then a float32 in a private array
--ENV--
RINDOW_OPENCL_VERIFY=1
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

$callback = fn (float $x, int $byte) => $byte / 4 + 0.0 + $x + [0.0, 1.5][$byte & 1];
show(floatsOf([1, 1])->map($callback, arrayOf([1, 2], Rindow\OpenCL\DType::uint8)));
?>
--EXPECT--
[2.75,1.5]
