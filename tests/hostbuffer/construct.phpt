--TEST--
HostBuffer: large, and zeroed in memory that was used before
--INI--
memory_limit=16M
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

require __DIR__ . '/../support/common.php';

echo "outside memory_limit\n";
$large = new HostBuffer(32 << 20, DType::uint8);
$large[(32 << 20) - 1] = 9;
show([$large[0], $large[(32 << 20) - 1]]);

echo "zeroed\n";
foreach ([1, 100, 5000, 300000] as $size) {
    HostBuffer::fromString(str_repeat("\xFF", $size), DType::uint8);
    show((new HostBuffer($size, DType::uint8))->dump() === str_repeat("\0", $size));
}
?>
--EXPECT--
outside memory_limit
[0,9]
zeroed
true
true
true
true
