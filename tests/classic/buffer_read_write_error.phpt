--TEST--
Buffer::read and write refuse ranges beyond either side, and non-buffers
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, OpenCL};

require __DIR__ . '/../support/classic.php';

$context = Context::create();
$queue = new CommandQueue($context);
$buffer = Buffer::fromArray($context, [1, 2, 3, 4], DType::int32);
$host = ints(5, 6, 7, 8);
$events = new EventList();

foreach (['read', 'write'] as $method) {
    $transfer = fn (...$arguments) => fails(fn () => $buffer->$method($queue, ...$arguments, events: $events));
    $transfer(new stdClass());
    $transfer($buffer);
    $transfer('bytes');
    $transfer($host, -1);
    $transfer($host, 17);
    $transfer($host, 4, -1);
    $transfer($host, 4, 13);
    $transfer($host, 0, 16);
    $transfer($host, 4, 0, -1);
    $transfer($host, 4, 0, 4);
    $transfer(ints(1, 2, 3));
    $transfer(ints(1), 8, 8);
}
show([contents($queue, $buffer), $host->toArray(), count($events)]);

echo "the driver's own refusal\n";
fails(fn () => (new Buffer($context, 16, OpenCL::CL_MEM_HOST_NO_ACCESS))->read($queue, $host));
?>
--EXPECT--
TypeError: Rindow\OpenCL\Buffer::read(): Argument #2 ($host_buffer) must be a host buffer, such as a HostBuffer, stdClass given
TypeError: Rindow\OpenCL\Buffer::read(): Argument #2 ($host_buffer) must be a host buffer, such as a HostBuffer, Rindow\OpenCL\Buffer given
TypeError: Rindow\OpenCL\Buffer::read(): Argument #2 ($host_buffer) must be a host buffer, such as a HostBuffer, string given
InvalidArgumentException: Rindow\OpenCL\Buffer::read(): Argument #3 ($size) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\Buffer::read(): Argument #3 ($size) must stay within the 16 bytes of the buffer, but needs 17
InvalidArgumentException: Rindow\OpenCL\Buffer::read(): Argument #4 ($offset) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\Buffer::read(): Argument #3 ($size) must stay within the 16 bytes of the buffer, but needs 17
InvalidArgumentException: Rindow\OpenCL\Buffer::read(): Argument #4 ($offset) must stay within the 16 bytes of the buffer, but needs 17
InvalidArgumentException: Rindow\OpenCL\Buffer::read(): Argument #5 ($host_offset) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\Buffer::read(): Argument #5 ($host_offset) must stay within the 16 bytes of the host buffer, but needs 17
InvalidArgumentException: Rindow\OpenCL\Buffer::read(): Argument #2 ($host_buffer) must hold the 16 bytes that the call needs, but holds 12
InvalidArgumentException: Rindow\OpenCL\Buffer::read(): Argument #2 ($host_buffer) must hold the 8 bytes that the call needs, but holds 4
TypeError: Rindow\OpenCL\Buffer::write(): Argument #2 ($host_buffer) must be a host buffer, such as a HostBuffer, stdClass given
TypeError: Rindow\OpenCL\Buffer::write(): Argument #2 ($host_buffer) must be a host buffer, such as a HostBuffer, Rindow\OpenCL\Buffer given
TypeError: Rindow\OpenCL\Buffer::write(): Argument #2 ($host_buffer) must be a host buffer, such as a HostBuffer, string given
InvalidArgumentException: Rindow\OpenCL\Buffer::write(): Argument #3 ($size) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\Buffer::write(): Argument #3 ($size) must stay within the 16 bytes of the buffer, but needs 17
InvalidArgumentException: Rindow\OpenCL\Buffer::write(): Argument #4 ($offset) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\Buffer::write(): Argument #3 ($size) must stay within the 16 bytes of the buffer, but needs 17
InvalidArgumentException: Rindow\OpenCL\Buffer::write(): Argument #4 ($offset) must stay within the 16 bytes of the buffer, but needs 17
InvalidArgumentException: Rindow\OpenCL\Buffer::write(): Argument #5 ($host_offset) must be at least 0, but is -1
InvalidArgumentException: Rindow\OpenCL\Buffer::write(): Argument #5 ($host_offset) must stay within the 16 bytes of the host buffer, but needs 17
InvalidArgumentException: Rindow\OpenCL\Buffer::write(): Argument #2 ($host_buffer) must hold the 16 bytes that the call needs, but holds 12
InvalidArgumentException: Rindow\OpenCL\Buffer::write(): Argument #2 ($host_buffer) must hold the 8 bytes that the call needs, but holds 4
[[1,2,3,4],[5,6,7,8],0]
the driver's own refusal
OpenCLException: clEnqueueReadBuffer failed with CL_INVALID_OPERATION (-59): the object's state, its flags or the device do not allow this call
