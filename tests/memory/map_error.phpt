--TEST--
A mapping lies inside its buffer, and its view throws once unmapped
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DType, EventList, MappedBuffer, OpenCL};

require __DIR__ . '/../support/features.php';

[$context, $queue] = contextAndQueue();
$buffer = zeros($context, 4);

fails(fn () => $buffer->map($queue, size: 20));
fails(fn () => $buffer->map($queue, offset: 16));
fails(fn () => $buffer->map($queue, offset: -4));
fails(fn () => $buffer->map($queue, size: 6));
fails(fn () => $buffer->map($queue, 64));
fails(fn () => $buffer->map($queue, OpenCL::CL_MAP_READ | OpenCL::CL_MAP_WRITE_INVALIDATE_REGION));
fails(fn () => $buffer->map($queue, dtype: 99));
fails(fn () => $buffer->map($queue, wait_events: new EventList($context)));
fails(fn () => (new Buffer($context, 4, OpenCL::CL_MEM_HOST_NO_ACCESS))->map($queue));
fails(fn () => new MappedBuffer(4, DType::int32));
fails(fn () => MappedBuffer::fromArray([1], DType::int32));

echo "unmapped in the middle of a loop\n";
$view = $buffer->map($queue);
fails(function () use ($view) {
    foreach ($view as $value) {
        $view->unmap();
    }
});
fails(fn () => $view[0]);
fails(fn () => $view[0] = 1);
fails(fn () => $view->toArray());
fails(fn () => $view->dump());
fails(fn () => $view->load(str_repeat("\0", 16)));
fails(fn () => $view->unmap());
fails(fn () => $buffer->read($queue, $view));
fails(fn () => new Buffer($context, 16, OpenCL::CL_MEM_USE_HOST_PTR, $buffer->map($queue)));
?>
--EXPECTF--
InvalidArgumentException: Rindow\OpenCL\Buffer::map(): Argument #3 ($size) must stay within the 16 bytes of the buffer, but needs 20
InvalidArgumentException: Rindow\OpenCL\Buffer::map(): Argument #4 ($offset) must stay within the 16 bytes of the buffer, but needs 17
InvalidArgumentException: Rindow\OpenCL\Buffer::map(): Argument #4 ($offset) must be at least 0, but is -4
InvalidArgumentException: Rindow\OpenCL\Buffer::map(): Argument #3 ($size) must be a multiple of the 4 bytes of one int32
InvalidArgumentException: Rindow\OpenCL\Buffer::map(): Argument #2 ($flags) must be CL_MAP_READ, CL_MAP_WRITE, both, or CL_MAP_WRITE_INVALIDATE_REGION
InvalidArgumentException: Rindow\OpenCL\Buffer::map(): Argument #2 ($flags) must be CL_MAP_READ, CL_MAP_WRITE, both, or CL_MAP_WRITE_INVALIDATE_REGION
InvalidArgumentException: Rindow\OpenCL\Buffer::map(): Argument #5 ($dtype) must be a DType constant, but is 99
OpenCLException: clEnqueueMapBuffer failed with CL_INVALID_OPERATION (-59): it would wait forever for a user event that is not set; call EventList::setStatus() first
OpenCLException: clEnqueueMapBuffer failed with %s
LogicException: A MappedBuffer comes only from map()
LogicException: A MappedBuffer comes only from map()
unmapped in the middle of a loop
LogicException: The MappedBuffer has been unmapped
LogicException: The MappedBuffer has been unmapped
LogicException: The MappedBuffer has been unmapped
LogicException: The MappedBuffer has been unmapped
LogicException: The MappedBuffer has been unmapped
LogicException: The MappedBuffer has been unmapped
LogicException: The MappedBuffer has been unmapped
LogicException: The MappedBuffer has been unmapped
InvalidArgumentException: Rindow\OpenCL\Buffer::__construct(): Argument #4 ($host_buffer) must have memory of its own for CL_MEM_USE_HOST_PTR
