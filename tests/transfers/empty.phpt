--TEST--
No data gives an empty buffer, whose transfers and launches do nothing but append their events
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, EventList, HostBuffer, OpenCL, Program};

require __DIR__ . '/../support/common.php';

[$context, $queue] = contextAndQueue();
$stream = fopen('php://memory', 'r');
$buffers = [
    Buffer::fromArray($context, [], DType::int32),
    Buffer::fromArray($context, [[], []], DType::int32),
    Buffer::fromString($context, '', DType::int32),
    Buffer::fromStream($context, $stream, DType::int32),
];
show(array_map(fn ($buffer) => [$buffer->bytes(), $buffer->toArray($queue), $buffer->readString($queue)], $buffers));
$hosts = [
    HostBuffer::fromArray([], DType::int32),
    HostBuffer::fromString('', DType::int32),
    HostBuffer::fromStream($stream, DType::int32),
    unserialize(serialize(ints())),
    clone ints(),
];
show(array_map(fn ($host) => [count($host), $host->dump(), iterator_to_array($host)], $hosts));

$empty = $buffers[0];
$full = zeros($context, 1);
$kernel = Program::fromSource($context, 'kernel void k(global int* in, global int* out) { *out += 1; }')->kernel('k');
$events = new EventList();
$empty->read($queue, $hosts[0], events: $events);
$empty->write($queue, $hosts[0], events: $events);
$kernel->run($queue, 0, [$empty, $full], events: $events);
$kernel->run($queue, [4, 0], events: $events);
$events->wait();
show([count($events), $full->toArray($queue)]);

// The event of a launch over nothing still waits its turn.
$gate = new EventList($context);
$kernel->run($queue, 0, events: $after = new EventList(), wait_events: $gate);
show($after->isComplete());
$gate->setStatus(OpenCL::CL_COMPLETE);
$after->wait();
$kernel->run($queue, 1);
show($full->toArray($queue));

fails(fn () => $kernel->run($queue, 0, [$empty, 5]));
fails(fn () => $kernel->enqueueNDRange($queue, [0]));
fails(fn () => new Buffer($context, 0));
fails(fn () => new HostBuffer(0, DType::int32));
fails(fn () => $empty->writeArray($queue, [1]));
fails(fn () => $empty->map($queue));
fails(fn () => $hosts[0][0]);
?>
--EXPECT--
[[0,[],""],[0,[],""],[0,[],""],[0,[],""]]
[[0,"",[]],[0,"",[]],[0,"",[]],[0,"",[]],[0,"",[]]]
[4,[0]]
false
[1]
InvalidArgumentException: Rindow\OpenCL\Kernel::run(): parameter 1 (global int* out) of kernel "k" must be a Buffer, an SvmBuffer or null, int given
InvalidArgumentException: Rindow\OpenCL\Kernel::enqueueNDRange(): Argument #2 ($global_work_size) must be at least 1 in dimension 0, but is 0
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #2 ($size) must be at least 1, but is 0
InvalidArgumentException: Rindow\OpenCL\HostBuffer::__construct(): Argument #1 ($size) must be at least 1, but is 0
InvalidArgumentException: Rindow\OpenCL\Buffer::writeArray(): Argument #2 ($values) must stay within the 0 bytes of the buffer, but needs 4
LogicException: Rindow\OpenCL\Buffer::map(): an empty buffer cannot be mapped
OutOfRangeException: An empty HostBuffer has no index 0
