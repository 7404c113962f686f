--TEST--
HostBuffer refuses ragged arrays, partial elements and short streams
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

require __DIR__ . '/../support/common.php';

$array = fn (array $values) => fails(fn () => HostBuffer::fromArray($values, DType::int8));
$array([[1, 2], [3]]);
$array([[1, 2], 3]);
$array([1, [2]]);
$array([[1, 2], [3, 400]]);
$array([1, 'two']);
$endless = [];
$endless[0] = &$endless;
$array($endless);

// Shared rows describe far more elements than memory holds.
$huge = 1;
for ($depth = 0; $depth < 30; $depth++) {
    $huge = array_fill(0, 8, $huge);
}
$array($huge);

fails(fn () => HostBuffer::fromString('abc', DType::int16));
$buffer = HostBuffer::fromString('ab', DType::uint8);
fails(fn () => $buffer->load('c'));
fails(fn () => $buffer->load('cde'));
show($buffer->dump());

$threeBytes = fn () => fopen('data:,abc', 'r');
fails(fn () => HostBuffer::fromStream($threeBytes(), DType::int16));
fails(fn () => HostBuffer::fromStream($threeBytes(), DType::int16, 2));
fails(fn () => HostBuffer::fromStream($threeBytes(), DType::int16, -1));
fails(fn () => HostBuffer::fromStream('data:,abc', DType::int8));
fclose($closed = $threeBytes());
fails(fn () => HostBuffer::fromStream($closed, DType::int8));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\HostBuffer::fromArray(): Argument #1 ($values) must be rectangular, but [1] is not a list of 2
InvalidArgumentException: Rindow\OpenCL\HostBuffer::fromArray(): Argument #1 ($values) must be rectangular, but [1] is not a list of 2
InvalidArgumentException: Rindow\OpenCL\HostBuffer::fromArray(): Argument #1 ($values) must be rectangular, but [1] is a list
InvalidArgumentException: Rindow\OpenCL\HostBuffer::fromArray(): Argument #1 ($values) at [1][1] must fit int8, but is 400
TypeError: Rindow\OpenCL\HostBuffer::fromArray(): Argument #1 ($values) at [1] must be a number, string given
InvalidArgumentException: Rindow\OpenCL\HostBuffer::fromArray(): Argument #1 ($values) must not be nested more than 32 levels deep
RuntimeException: The system has too little memory for this call
InvalidArgumentException: Rindow\OpenCL\HostBuffer::fromString(): Argument #1 ($bytes) must hold whole int16 elements of 2 bytes, but holds 3 bytes
InvalidArgumentException: Rindow\OpenCL\HostBuffer::load(): Argument #1 ($bytes) must be exactly 2 bytes long, but is 1
InvalidArgumentException: Rindow\OpenCL\HostBuffer::load(): Argument #1 ($bytes) must be exactly 2 bytes long, but is 3
"ab"
InvalidArgumentException: Rindow\OpenCL\HostBuffer::fromStream(): Argument #1 ($stream) must hold whole int16 elements of 2 bytes, but holds 3 bytes
InvalidArgumentException: Rindow\OpenCL\HostBuffer::fromStream(): Argument #1 ($stream) must hold the 4 bytes that $size asks for, but ended after 3
InvalidArgumentException: Rindow\OpenCL\HostBuffer::fromStream(): Argument #3 ($size) must be at least 0, but is -1
TypeError: Rindow\OpenCL\HostBuffer::fromStream(): Argument #1 ($stream) must be an open stream, string given
TypeError: Rindow\OpenCL\HostBuffer::fromStream(): Argument #1 ($stream) must be an open stream, resource given
