<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * Pixels that kernels read through samplers. Shapes, regions and origins count pixels: width, then height, then
 * depth, with the layers of an image array last. A null region means the rest of the image from the origin on.
 *
 * @strict-properties
 * @not-serializable
 */
final class Image
{
    /**
     * The format defaults to CL_RGBA and CL_UNORM_INT8, and $type to the 1D, 2D or 3D image that $shape suggests.
     * A $host_buffer holds tightly packed pixels, which are copied unless $flags has CL_MEM_USE_HOST_PTR.
     *
     * @phpstan-param array<int> $shape
     */
    public function __construct(
        Context $context,
        array $shape,
        ?int $channel_order = null,
        ?int $channel_type = null,
        ?int $flags = 0,
        ?int $type = null,
        ?object $host_buffer = null
    ) {}

    /**
     * An image over a buffer's memory: CL_MEM_OBJECT_IMAGE1D_BUFFER, or 2D where the device can. The width of a 2D one
     * must be a multiple of CL_DEVICE_IMAGE_PITCH_ALIGNMENT.
     *
     * @phpstan-param array<int> $shape
     */
    public static function fromBuffer(
        Buffer $buffer,
        array $shape,
        ?int $channel_order = null,
        ?int $channel_type = null,
        ?int $flags = 0
    ): Image {}

    /** A 2D CL_RGBA, CL_UNORM_INT8 copy of a GD image. Alpha runs from 0 (clear) to 255 (opaque). */
    public static function fromGd(Context $context, \GdImage $image, ?int $flags = 0): Image {}

    /** A true-colour GD copy of a 2D image with four 8-bit channels (CL_RGBA or CL_BGRA). It needs the gd extension. */
    public function toGd(CommandQueue $queue): \GdImage {}

    /**
     * The size in pixels.
     *
     * @phpstan-return list<int>
     */
    public function getShape(): array {}

    /** Answers a CL_IMAGE_* or CL_MEM_* query. CL_IMAGE_FORMAT is the pair of channel order and channel type. */
    public function getInfo(int $param_name): mixed {}

    /**
     * Copies pixels to a host buffer, from its element $host_offset on. Pitches are bytes; 0 means tightly packed.
     *
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<int>|null $origin
     */
    public function read(
        CommandQueue $queue,
        object $host_buffer,
        ?array $region = null,
        ?array $origin = null,
        ?int $host_offset = 0,
        ?int $row_pitch = 0,
        ?int $slice_pitch = 0,
        ?bool $blocking = true,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /**
     * Copies pixels from a host buffer, as bytes: nothing is converted, whatever its dtype. The default format takes
     * four uint8 for each pixel, and CL_FLOAT takes float32.
     *
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<int>|null $origin
     */
    public function write(
        CommandQueue $queue,
        object $host_buffer,
        ?array $region = null,
        ?array $origin = null,
        ?int $host_offset = 0,
        ?int $row_pitch = 0,
        ?int $slice_pitch = 0,
        ?bool $blocking = true,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /**
     * Sets pixels to a colour of one to four numbers (red, green, blue, alpha); missing ones are 0. The numbers are
     * those that a kernel would write: from 0 to 1 for the default CL_UNORM_INT8, and clamped to that range.
     * Each is rounded to the nearest value that the format has.
     *
     * @phpstan-param array<int|float> $color
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<int>|null $origin
     */
    public function fill(
        CommandQueue $queue,
        array $color,
        ?array $region = null,
        ?array $origin = null,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /**
     * Copies pixels from an image of the same format into this one. A null region means the rest of the source.
     *
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<int>|null $src_origin
     * @phpstan-param array<int>|null $dst_origin
     */
    public function copy(
        CommandQueue $queue,
        Image $src_image,
        ?array $region = null,
        ?array $src_origin = null,
        ?array $dst_origin = null,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /**
     * Copies tightly packed pixels from a buffer, from its byte $buffer_offset on.
     *
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<int>|null $origin
     */
    public function copyFromBuffer(
        CommandQueue $queue,
        Buffer $buffer,
        ?array $region = null,
        ?array $origin = null,
        ?int $buffer_offset = 0,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /**
     * Copies pixels into a buffer, tightly packed.
     *
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<int>|null $origin
     */
    public function copyToBuffer(
        CommandQueue $queue,
        Buffer $buffer,
        ?array $region = null,
        ?array $origin = null,
        ?int $buffer_offset = 0,
        ?EventList $events = null,
        ?EventList $wait_events = null
    ): void {}

    /**
     * Waits, and maps pixels into host memory. The view has one element for each channel, and knows its pitches.
     *
     * @phpstan-param array<int>|null $region
     * @phpstan-param array<int>|null $origin
     */
    public function map(
        CommandQueue $queue,
        ?int $flags = null,
        ?array $region = null,
        ?array $origin = null,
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
