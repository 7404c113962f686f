--TEST--
`+=` on a complex element, which PHP would take for the union of two lists, is refused
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, HostBuffer};

require __DIR__ . '/../support/arrays.php';

$array = DeviceArray::zeros(3, DType::complex64);
foreach ([$array, new HostBuffer(3, DType::complex64)] as $target) {
    $target[0] = [1, 2];
    fails(fn () => $target[0] += [10, 20]);
    show($target[0]);
}
$array[':1'] += [10, 20];
show($array[0]);
?>
--EXPECT--
TypeError: A complex element is a list, to which += cannot add; assign [real, imag] instead
[1.0,2.0]
TypeError: A complex element is a list, to which += cannot add; assign [real, imag] instead
[1.0,2.0]
[11.0,22.0]
