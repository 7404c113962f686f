--TEST--
Buffer::copy refuses ranges beyond either buffer, and overlaps
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);
$small = Buffer::fromArray($context, [8, 9], DType::int32);
$buffer = Buffer::fromArray($context, [1, 2, 3, 4], DType::int32);
$copy = fn (...$arguments) => fails(fn () => $buffer->copy($queue, ...$arguments));

$copy(ints(1, 2, 3, 4));
$copy($small);
$copy($small, -1);
$copy($small, 8, 1);
$copy($small, 8, -1);
$copy($small, 8, 0, 9);
$copy($small, 8, 0, -1);
$copy($buffer, 8, 0, 4);
show(contents($queue, $buffer));
?>
--EXPECT--
TypeError: Rindow\OpenCL\Buffer::copy(): Argument #2 ($src_buffer) must be of type Rindow\OpenCL\Buffer, Rindow\OpenCL\HostBuffer given
InvalidArgumentException: Rindow\OpenCL\Buffer::copy(): Argument #3 ($size) must stay within the 8 bytes of the source, but needs 16
InvalidArgumentException: Rindow\OpenCL\Buffer::copy(): Argument #3 ($size) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\Buffer::copy(): Argument #3 ($size) must stay within the 8 bytes of the source, but needs 9
InvalidArgumentException: Rindow\OpenCL\Buffer::copy(): Argument #4 ($src_offset) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\Buffer::copy(): Argument #3 ($size) must stay within the 16 bytes of the buffer, but needs 17
InvalidArgumentException: Rindow\OpenCL\Buffer::copy(): Argument #5 ($dst_offset) must be at least 0, but is -1
OpenCLException: clEnqueueCopyBuffer failed with CL_MEM_COPY_OVERLAP (-8): the source and the destination overlap
[1,2,3,4]
