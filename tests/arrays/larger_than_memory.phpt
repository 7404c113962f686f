--TEST--
An expression that no device could store is shown, iterated, and lets its input be written
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/arrays.php';

$long = DeviceArray::arange(2 ** 39);
echo strstr((string) $long['::-1'], "\n"), "\n";
foreach ($long as $index => $value) {
    if ($index === 300) {
        show($value);
        break;
    }
}

$x = DeviceArray::fromString(str_repeat("\0", 8 << 19), $long->dtype());
$x[2] = 7;
$differences = $x[':, None'] - $x;
$x[2] = 100;
show([$differences[2][0], $differences[0][2], $x[2]]);
?>
--EXPECT--
[549755813887, 549755813886, 549755813885, ..., 2, 1, 0]
300
[7,-7,100]
