<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * Shared virtual memory (OpenCL 2.0): a pointer into it means the same in every kernel. Units are those of Buffer.
 *
 * @strict-properties
 * @not-serializable
 */
final class SvmBuffer
{
    /** $size bytes. $flags may add CL_MEM_SVM_FINE_GRAIN_BUFFER and CL_MEM_SVM_ATOMICS to the access flag. */
    public function __construct(Context $context, int $size, ?int $flags = 0, ?int $dtype = null) {}

    /**
     * The DType of the elements, or 0 until it is known.
     *
     * @implementation-alias Rindow\OpenCL\Buffer::dtype
     */
    public function dtype(): int {}

    /**
     * The bytes in one element, or 0 until the dtype is known.
     *
     * @implementation-alias Rindow\OpenCL\Buffer::value_size
     */
    public function value_size(): int {}

    /**
     * The size in bytes.
     *
     * @implementation-alias Rindow\OpenCL\Buffer::bytes
     */
    public function bytes(): int {}

    /**
     * Copies to a host buffer.
     *
     * @implementation-alias Rindow\OpenCL\Buffer::read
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
     * Copies from a host buffer, and takes its dtype.
     *
     * @implementation-alias Rindow\OpenCL\Buffer::write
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
     * Repeats a pattern of 1, 2, 4 ... 128 bytes, and takes its dtype.
     *
     * @implementation-alias Rindow\OpenCL\Buffer::fill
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
     * Copies bytes from another SvmBuffer into this one: dtypes are not converted.
     *
     * @implementation-alias Rindow\OpenCL\Buffer::copy
     */
    public function copy(
        CommandQueue $command_queue,
        SvmBuffer $src_buffer,
        ?int $size = 0,
        ?int $src_offset = 0,
        ?int $dst_offset = 0,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /**
     * Reads $length elements from element $offset on (by default all), by this buffer's dtype.
     *
     * @phpstan-return list<mixed>
     * @implementation-alias Rindow\OpenCL\Buffer::toArray
     */
    public function toArray(CommandQueue $queue, ?int $offset = 0, ?int $length = null): array {}

    /**
     * Reads $length bytes from byte $offset on (by default all).
     *
     * @implementation-alias Rindow\OpenCL\Buffer::readString
     */
    public function readString(CommandQueue $queue, ?int $offset = 0, ?int $length = null): string {}

    /**
     * Writes values from element $offset on, converted to this buffer's dtype.
     *
     * @phpstan-param array<mixed> $values
     * @implementation-alias Rindow\OpenCL\Buffer::writeArray
     */
    public function writeArray(CommandQueue $queue, array $values, ?int $offset = 0): void {}

    /**
     * Writes bytes from byte $offset on.
     *
     * @implementation-alias Rindow\OpenCL\Buffer::writeString
     */
    public function writeString(CommandQueue $queue, string $bytes, ?int $offset = 0): void {}

    /**
     * Waits, and maps $size bytes from byte $offset on into host memory. $flags is a CL_MAP_* mask, by default
     * read and write. The view's dtype is $dtype, else this buffer's, else uint8.
     *
     * @implementation-alias Rindow\OpenCL\Buffer::map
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
}
