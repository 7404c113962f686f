--TEST--
Rectangular transfers refuse bad regions, origins and pitches, also those that wrap around
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);
$buffer = Buffer::fromArray($context, range(1, 8), DType::int32);
$host = new HostBuffer(8, DType::int32);
$read = fn (...$arguments) => fails(fn () => $buffer->readRect($queue, $host, ...$arguments));

echo "regions\n";
foreach ([[], [4, 1, 1, 1], [0], [4, -1], ['4'], [[4]], [33], [4, 1 << 62], [1 << 32, 1 << 32, 1]] as $region) {
    $read($region);
}

echo "origins\n";
$read([4], -1);
$read([4], 8);
$read([4], 1 << 62);
$read([4], buffer_offset: [0, 0, 0, 0]);
$read([4], buffer_offset: [-4]);
$read([4], buffer_offset: [0, 1 << 62]);
$read([4], host_offset: [29]);
$read([4], host_offset: [0, 0, 1 << 62]);

echo "pitches\n";
$read([8, 2], buffer_row_pitch: -8);
$read([8, 2], buffer_row_pitch: 4);
$read([8, 2], host_row_pitch: 28);
$read([4, 5], host_row_pitch: 1 << 62);
$read([4, 2, 2], buffer_slice_pitch: 4);
$read([4, 1, 5], host_slice_pitch: 1 << 62);

echo "the other two\n";
fails(fn () => $buffer->writeRect($queue, new stdClass(), [4]));
fails(fn () => $buffer->writeRect($queue, ints(1), [4, 2]));
fails(fn () => $buffer->writeRect($queue, $host, [4], buffer_offset: [0, 1 << 62]));
fails(fn () => $buffer->copyRect($queue, new Buffer($context, 4), [4, 2]));
fails(fn () => $buffer->copyRect($queue, new Buffer($context, 4), [4], null, [0, 0, 1 << 62]));
show([contents($queue, $buffer), array_sum($host->toArray())]);
?>
--EXPECT--
regions
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #3 ($region) must have one to three entries, but has 0
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #3 ($region) must have one to three entries, but has 4
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #3 ($region) must be at least 1 in dimension 0, but is 0
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #3 ($region) must be at least 1 in dimension 1, but is -1
TypeError: Rindow\OpenCL\Buffer::readRect(): Argument #3 ($region) must hold only values of type int, string given
TypeError: Rindow\OpenCL\Buffer::readRect(): Argument #3 ($region) must hold only values of type int, array given
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #3 ($region) must stay within the 32 bytes of the buffer, but needs 33
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #3 ($region) must not make the region's size overflow
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #3 ($region) must not make the region's size overflow
origins
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #4 ($host_buffer_offset) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #4 ($host_buffer_offset) must stay within the 32 bytes of the host buffer, but needs 33
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #4 ($host_buffer_offset) must stay within the 32 bytes of the host buffer, but its end overflows
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #5 ($buffer_offset) must have one to three entries, but has 4
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #5 ($buffer_offset) must be at least 0 in dimension 0, but is -4
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #5 ($buffer_offset) must stay within the 32 bytes of the buffer, but its end overflows
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #2 ($host_buffer) must hold the 33 bytes that the call needs, but holds 32
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #6 ($host_offset) must stay within the 32 bytes of the host buffer, but its end overflows
pitches
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #7 ($buffer_row_pitch) must be at least 0, but is -8
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #7 ($buffer_row_pitch) must be 0 or at least the 8 bytes of a row
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #2 ($host_buffer) must hold the 36 bytes that the call needs, but holds 32
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #9 ($host_row_pitch) must not make the region's size overflow
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #8 ($buffer_slice_pitch) must be 0 or at least the 8 bytes of a slice
InvalidArgumentException: Rindow\OpenCL\Buffer::readRect(): Argument #10 ($host_slice_pitch) must not make the region's size overflow
the other two
TypeError: Rindow\OpenCL\Buffer::writeRect(): Argument #2 ($host_buffer) must be a host buffer, such as a HostBuffer, stdClass given
InvalidArgumentException: Rindow\OpenCL\Buffer::writeRect(): Argument #2 ($host_buffer) must hold the 8 bytes that the call needs, but holds 4
InvalidArgumentException: Rindow\OpenCL\Buffer::writeRect(): Argument #5 ($buffer_offset) must stay within the 32 bytes of the buffer, but its end overflows
InvalidArgumentException: Rindow\OpenCL\Buffer::copyRect(): Argument #3 ($region) must stay within the 4 bytes of the source, but needs 8
InvalidArgumentException: Rindow\OpenCL\Buffer::copyRect(): Argument #5 ($dst_origin) must stay within the 32 bytes of the buffer, but its end overflows
[[1,2,3,4,5,6,7,8],0]
