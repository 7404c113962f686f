--TEST--
Buffer::fill refuses bad ranges and patterns
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);
$buffer = Buffer::fromArray($context, [1, 2, 3, 4], DType::int32);
$fill = fn (...$arguments) => fails(fn () => $buffer->fill($queue, ...$arguments));

$fill(new stdClass());
$fill(ints(9), -4);
$fill(ints(9), 20);
$fill(ints(9), 4, 16);
$fill(ints(9), 6);
$fill(ints(9), 4, 2);
$fill(ints(9, 9, 9));
$fill(new HostBuffer(64, DType::int32));
$fill(ints(9), pattern_size: 2);
$fill(ints(9), pattern_size: -1);
$fill(ints(9), pattern_size: (1 << 62) + 1);
$fill(ints(9), pattern_offset: 1);
$fill(ints(9), pattern_offset: -1);
show(contents($queue, $buffer));
?>
--EXPECT--
TypeError: Rindow\OpenCL\Buffer::fill(): Argument #2 ($pattern_buffer) must be a host buffer, such as a HostBuffer, stdClass given
InvalidArgumentException: Rindow\OpenCL\Buffer::fill(): Argument #3 ($size) must be at least 0, but is -4
InvalidArgumentException: Rindow\OpenCL\Buffer::fill(): Argument #3 ($size) must stay within the 16 bytes of the buffer, but needs 20
InvalidArgumentException: Rindow\OpenCL\Buffer::fill(): Argument #4 ($offset) must stay within the 16 bytes of the buffer, but needs 17
InvalidArgumentException: Rindow\OpenCL\Buffer::fill(): Argument #3 ($size) must be a multiple of the pattern's 4 bytes
InvalidArgumentException: Rindow\OpenCL\Buffer::fill(): Argument #4 ($offset) must be a multiple of the pattern's 4 bytes
InvalidArgumentException: Rindow\OpenCL\Buffer::fill(): Argument #2 ($pattern_buffer) must make a pattern of 1, 2, 4, 8, 16, 32, 64 or 128 bytes, but makes 12
InvalidArgumentException: Rindow\OpenCL\Buffer::fill(): Argument #2 ($pattern_buffer) must make a pattern of 1, 2, 4, 8, 16, 32, 64 or 128 bytes, but makes 256
InvalidArgumentException: Rindow\OpenCL\Buffer::fill(): Argument #5 ($pattern_size) must stay within the 4 bytes of the buffer, but needs 8
InvalidArgumentException: Rindow\OpenCL\Buffer::fill(): Argument #5 ($pattern_size) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\Buffer::fill(): Argument #5 ($pattern_size) must stay within the 4 bytes of the buffer, but its end overflows
InvalidArgumentException: Rindow\OpenCL\Buffer::fill(): Argument #6 ($pattern_offset) must stay within the 4 bytes of the buffer, but needs 5
InvalidArgumentException: Rindow\OpenCL\Buffer::fill(): Argument #6 ($pattern_offset) must be at least 0, but is -1
[1,2,3,4]
