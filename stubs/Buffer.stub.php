<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * Device memory. Sizes, device offsets, pitches and the first entry of a region or origin are bytes; integer host
 * offsets and pattern sizes are elements of the host buffer. A size of 0 means the rest of this buffer.
 * A host buffer is a HostBuffer, a rindow_openblas buffer, or an object with count(), dtype(), and either addr()
 * or dump() and load(), as the FFI buffers of rindow-math-matrix have. A transfer with a host buffer that has only
 * dump() and load() always blocks, even if it is asked not to.
 * The factories make an empty buffer from no data. Its transfers move nothing, and still append their events.
 *
 * @strict-properties
 * @not-serializable
 */
class Buffer
{
    /**
     * $size bytes with the CL_MEM_* $flags. CL_MEM_COPY_HOST_PTR and CL_MEM_USE_HOST_PTR need a $host_buffer;
     * without one the contents are undefined until written, but never those of another request.
     */
    public function __construct(
        Context $context,
        int $size,
        ?int $flags = 0,
        ?object $host_buffer = null,
        ?int $host_offset = 0,
        ?int $dtype = null
    ) {}

    /**
     * A buffer that holds $values, which may be none. Rectangular nested lists are flattened. A row that has the first
     * row's string keys in another order is matched by key. One that has only some of them, in other places, is
     * refused. Other rows are taken in order.
     *
     * @phpstan-param array<mixed> $values
     */
    public static function fromArray(Context $context, array $values, int $dtype, ?int $flags = 0): static {}

    /** A buffer that holds $bytes. */
    public static function fromString(Context $context, string $bytes, ?int $dtype = null, ?int $flags = 0): static {}

    /**
     * A buffer that holds the next $size elements of a stream, or all the rest. It uses none of PHP's memory_limit.
     *
     * @param resource $stream
     */
    public static function fromStream(
        Context $context,
        $stream,
        int $dtype,
        ?int $size = null,
        ?int $flags = 0
    ): static {}

    /**
     * The buffer stored under $key in a persistent context. If there is none, $create makes it, once for each worker.
     * If $create suspends its Fiber and another call stores a buffer meanwhile, both calls return that one.
     * If the buffer was lost with its device in an earlier request, it throws a RuntimeException until forget().
     *
     * @phpstan-param callable(Context): Buffer $create
     */
    public static function persistent(Context $context, string $key, callable $create): Buffer {}

    /** Removes a stored buffer, and tells whether there was one. Objects that hold it keep working. */
    public static function forget(Context $context, string $key): bool {}

    /**
     * What this worker has stored in a persistent context: the size in bytes of each buffer, by its key.
     *
     * @phpstan-return array<int|string, int>
     * @tentative-return-type
     */
    public static function persistentKeys(Context $context): array {}

    /**
     * The DType of the elements, or 0 until it is known.
     *
     * @tentative-return-type
     */
    public function dtype(): int {}

    /**
     * The bytes in one element, or 0 until the dtype is known.
     *
     * @tentative-return-type
     */
    public function value_size(): int {}

    /**
     * The size in bytes.
     *
     * @tentative-return-type
     */
    public function bytes(): int {}

    /**
     * Answers a CL_MEM_* query. CL_MEM_HOST_PTR is the host buffer under CL_MEM_USE_HOST_PTR, else null.
     *
     * @tentative-return-type
     */
    public function getInfo(int $param_name): mixed {}

    /**
     * Copies from the device to a host buffer. Bytes are copied as they are: dtypes are not converted.
     *
     * @tentative-return-type
     */
    public function read(
        CommandQueue $command_queue,
        object $host_buffer,
        ?int $size = 0,
        ?int $offset = 0,
        ?int $host_offset = 0,
        ?bool $blocking_read = true,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /**
     * Copies from a host buffer to the device, and takes its dtype. Bytes are copied as they are.
     *
     * @tentative-return-type
     */
    public function write(
        CommandQueue $command_queue,
        object $host_buffer,
        ?int $size = 0,
        ?int $offset = 0,
        ?int $host_offset = 0,
        ?bool $blocking_write = true,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /**
     * Copies a block of up to three dimensions to a host buffer. A pitch of 0 means tightly packed.
     *
     * @phpstan-param array<int> $region
     * @phpstan-param array<int>|null $buffer_offset
     * @phpstan-param array<int>|null $host_offset
     * @tentative-return-type
     */
    public function readRect(
        CommandQueue $command_queue,
        object $host_buffer,
        array $region,
        ?int $host_buffer_offset = 0,
        ?array $buffer_offset = null,
        ?array $host_offset = null,
        ?int $buffer_row_pitch = 0,
        ?int $buffer_slice_pitch = 0,
        ?int $host_row_pitch = 0,
        ?int $host_slice_pitch = 0,
        ?bool $blocking_read = true,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /**
     * Copies a block of up to three dimensions from a host buffer.
     *
     * @phpstan-param array<int> $region
     * @phpstan-param array<int>|null $buffer_offset
     * @phpstan-param array<int>|null $host_offset
     * @tentative-return-type
     */
    public function writeRect(
        CommandQueue $command_queue,
        object $host_buffer,
        array $region,
        ?int $host_buffer_offset = 0,
        ?array $buffer_offset = null,
        ?array $host_offset = null,
        ?int $buffer_row_pitch = 0,
        ?int $buffer_slice_pitch = 0,
        ?int $host_row_pitch = 0,
        ?int $host_slice_pitch = 0,
        ?bool $blocking_write = true,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /**
     * Repeats a pattern of 1, 2, 4 ... 128 bytes, and takes its dtype. A pattern size of 0 means the rest of it.
     *
     * @tentative-return-type
     */
    public function fill(
        CommandQueue $command_queue,
        object $pattern_buffer,
        ?int $size = 0,
        ?int $offset = 0,
        ?int $pattern_size = 0,
        ?int $pattern_offset = 0,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /**
     * Copies bytes from another buffer into this one: dtypes are not converted. It takes the source's dtype if it
     * has none.
     *
     * @tentative-return-type
     */
    public function copy(
        CommandQueue $command_queue,
        Buffer $src_buffer,
        ?int $size = 0,
        ?int $src_offset = 0,
        ?int $dst_offset = 0,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /**
     * Copies a block of up to three dimensions from another buffer into this one.
     *
     * @phpstan-param array<int> $region
     * @phpstan-param array<int>|null $src_origin
     * @phpstan-param array<int>|null $dst_origin
     * @tentative-return-type
     */
    public function copyRect(
        CommandQueue $command_queue,
        Buffer $src_buffer,
        array $region,
        ?array $src_origin = null,
        ?array $dst_origin = null,
        ?int $src_row_pitch = 0,
        ?int $src_slice_pitch = 0,
        ?int $dst_row_pitch = 0,
        ?int $dst_slice_pitch = 0,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /**
     * Reads $length elements from element $offset on (by default all), by this buffer's dtype.
     *
     * @phpstan-return list<mixed>
     */
    public function toArray(CommandQueue $queue, ?int $offset = 0, ?int $length = null): array {}

    /** Reads $length bytes from byte $offset on (by default all). */
    public function readString(CommandQueue $queue, ?int $offset = 0, ?int $length = null): string {}

    /**
     * Writes values from element $offset on, converted to this buffer's dtype.
     *
     * @phpstan-param array<mixed> $values
     */
    public function writeArray(CommandQueue $queue, array $values, ?int $offset = 0): void {}

    /** Writes bytes from byte $offset on. */
    public function writeString(CommandQueue $queue, string $bytes, ?int $offset = 0): void {}

    /**
     * Waits, and maps $size bytes from byte $offset on into host memory. $flags is a CL_MAP_* mask, by default
     * read and write. The view's dtype is $dtype, else this buffer's, else uint8.
     */
    public function map(
        CommandQueue $queue,
        ?int $flags = null,
        ?int $size = 0,
        ?int $offset = 0,
        ?int $dtype = null,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): MappedBuffer {}

    /** Moves the memory to the queue's device ahead of its use. $flags is a CL_MIGRATE_MEM_OBJECT_* mask. */
    public function migrate(
        CommandQueue $queue,
        ?int $flags = 0,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /** A buffer over $size bytes of this one. $offset must be a multiple of CL_DEVICE_MEM_BASE_ADDR_ALIGN / 8. */
    public function subBuffer(int $offset, ?int $size = 0, ?int $flags = 0): Buffer {}
}
