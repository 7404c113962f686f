--TEST--
HostBuffer::fromArray, fromString, fromStream and load
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

require __DIR__ . '/../support/common.php';

echo "nested lists are flattened\n";
show(HostBuffer::fromArray([[[1, 2], [3, 4]], [[5, 6], [7, 8]]], DType::uint8)->toArray());

echo "bytes\n";
$buffer = HostBuffer::fromString(pack('s*', 1, -2), DType::int16);
show($buffer->toArray());
$before = $buffer->dump();
$buffer->load(pack('s*', 3, 4));
show([$buffer->toArray(), $before === pack('s*', 1, -2)]);

echo "a stream, from where it stands\n";
$stream = fopen('php://memory', 'w+');
fwrite($stream, 'header' . pack('s*', ...range(1, 20000)));
fseek($stream, 6);
show(HostBuffer::fromStream($stream, DType::int16, 2)->toArray());
show(HostBuffer::fromStream($stream, DType::int16)->toArray() === range(3, 20000));
?>
--EXPECT--
nested lists are flattened
[1,2,3,4,5,6,7,8]
bytes
[1,-2]
[[3,4],true]
a stream, from where it stands
[1,2]
true
