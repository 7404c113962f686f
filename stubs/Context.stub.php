<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * Devices of one platform that share programs, memory and events.
 *
 * @strict-properties
 * @not-serializable
 */
class Context
{
    /** Takes devices of one platform, or a CL_DEVICE_TYPE_* mask that is tried on each platform in turn. */
    public function __construct(DeviceList|int $devices) {}

    /**
     * A context on the best device here: GPU before accelerator before CPU, across all platforms.
     * $device, else the environment variable RINDOW_OPENCL_DEVICE, narrows the choice: "gpu", "cpu", "accelerator",
     * "platform:device" indexes, or part of a device's or platform's name, in any letter case.
     */
    public static function create(?string $device = null): static {}

    /**
     * Like create(), but the context outlives the request, with the programs built from source in it.
     * Each pair of $id and $device is one context for each worker process or thread.
     */
    public static function persistent(?string $id = "default", ?string $device = null): Context {}

    /**
     * Answers a CL_CONTEXT_* query.
     *
     * @tentative-return-type
     */
    public function getInfo(int $param_name): mixed {}

    /** The devices of this context. */
    public function getDevices(): DeviceList {}

    /**
     * The formats that an Image may have, as pairs of channel order and channel type.
     * The defaults are CL_MEM_READ_WRITE and CL_MEM_OBJECT_IMAGE2D.
     *
     * @phpstan-return list<array{int, int}>
     */
    public function getSupportedImageFormats(?int $flags = null, ?int $type = null): array {}

    /**
     * What this context's buffer pool holds now, and how often it has served, missed and evicted.
     *
     * @phpstan-return array{buffers: int, bytes: int, limit: int, hits: int, misses: int, evictions: int}
     */
    public function getPoolStats(): array {}

    /** Gives pooled memory back to the driver, oldest first, until at most $keep_bytes remain. Returns the bytes freed. */
    public function trimPool(?int $keep_bytes = 0): int {}
}
