--TEST--
DeviceArrays serialized in format version 1 still open, and are written the same way
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

// One array a line, with C escapes for the bytes that are not text.
foreach (file(__DIR__ . '/device_array_v1.txt', FILE_IGNORE_NEW_LINES) as $line) {
    $stored = stripcslashes($line);
    $array = unserialize($stored);
    // A device with no float64 narrows the last two.
    $isNarrowed = $array->dtype() !== (int) explode('"dtype";i:', $stored)[1];
    show([$array->shape(), $array, $isNarrowed || serialize($array) === $stored]);
}
?>
--EXPECT--
[[2],[true,false],true]
[[2,2],[[-2,258],[3,4]],true]
[[2,0],[[],[]],true]
[[1],[1099511627776],true]
[[2],[1.0,-0.5],true]
[[1],[[1.0,-2.0]],true]
[[1],[0.25],true]
[[1],[[0.5,-2.0]],true]
