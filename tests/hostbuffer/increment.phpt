--TEST--
++, -- and the compound assignments change an element
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

require __DIR__ . '/../support/common.php';

foreach ([DType::int32, DType::uint8, DType::float32] as $dtype) {
    $counts = HostBuffer::fromArray([5, 5, 5, 5, 5], $dtype);
    $results = [$counts[0]++, ++$counts[1], $counts[2]--, --$counts[3], $counts[4] += 10];
    show([$results, $counts->toArray()]);
}
fails(fn () => $counts[5]++);
show($counts->toArray());
?>
--EXPECT--
[[5,6,5,4,15],[6,6,4,4,15]]
[[5,6,5,4,15],[6,6,4,4,15]]
[[5.0,6.0,5.0,4.0,15.0],[6.0,6.0,4.0,4.0,15.0]]
OutOfRangeException: A HostBuffer index must be from 0 to 4, but is 5
[6.0,6.0,4.0,4.0,15.0]
