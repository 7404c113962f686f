--TEST--
Pointer parameters take buffers of their element type, untyped buffers and null
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$pointers = sharedProgram($context, 'arguments')->kernel('pointers');
$out = zeros($context, 4, DType::float32);

$pointers->run($queue, 1, [
    'out' => $out,
    'scale' => Buffer::fromArray($context, [2.5], DType::float32),
    'halves' => Buffer::fromArray($context, [0, -1.5], DType::float16),
    'anything' => Buffer::fromArray($context, [7], DType::uint8),
    'optional' => Buffer::fromArray($context, [42], DType::int32),
]);
show($out->toArray($queue));

$pointers->run($queue, 1, ['scale' => Buffer::fromString($context, pack('f', 0.5)), 'optional' => null]);
show($out->toArray($queue));

echo "a complex number is two floats\n";
$pointers->run($queue, 1, ['scale' => Buffer::fromArray($context, [[8, 9]], DType::complex64)]);
show($out->toArray($queue, 0, 1));
?>
--EXPECT--
[2.5,-1.5,7.0,42.0]
[0.5,-1.5,7.0,-1.0]
a complex number is two floats
[8.0]
