<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * A view of device memory, from map(). It is unmapped when dropped; after unmap() every use throws.
 *
 * @strict-properties
 * @not-serializable
 */
final class MappedBuffer extends HostBuffer
{
    /** Gives the memory back to the device. Later commands of the queue that mapped it see what was written. */
    public function unmap(?EventList $events = null, ?EventList $wait_events = null): void {}

    /** Whether the view can still be used. */
    public function isMapped(): bool {}

    /** The bytes from one row of an image to the next; 0 for a buffer. */
    public function rowPitch(): int {}

    /** The bytes from one slice or layer of an image to the next; 0 where there are none. */
    public function slicePitch(): int {}
}
