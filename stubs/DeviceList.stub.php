<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * One or more devices.
 *
 * @strict-properties
 * @not-serializable
 */
class DeviceList implements \Countable
{
    /** Lists the devices of the platform at $index that match a CL_DEVICE_TYPE_* mask. Null and 0 mean all types. */
    public function __construct(PlatformList $platforms, ?int $index = 0, ?int $device_type = null) {}

    /** @tentative-return-type */
    public function count(): int {}

    /**
     * A list that holds only the device at $index.
     *
     * @tentative-return-type
     */
    public function getOne(int $index): DeviceList {}

    /**
     * Adds the devices of another list to the end of this one.
     *
     * @tentative-return-type
     */
    public function append(DeviceList $devices): void {}

    /**
     * Answers a CL_DEVICE_* query. To tell equal GPUs apart, ask for CL_DEVICE_UUID_KHR (16 bytes) or
     * CL_DEVICE_PCI_BUS_INFO_KHR ([domain, bus, device, function]); a driver without that extension throws.
     *
     * @tentative-return-type
     */
    public function getInfo(int $index, int $param_name): mixed {}

    /**
     * Splits the device at $index into sub-devices. $properties is [CL_DEVICE_PARTITION_EQUALLY, units],
     * [CL_DEVICE_PARTITION_BY_COUNTS, units, units, ...] or [CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN, domain].
     *
     * @phpstan-param list<int> $properties
     */
    public function partition(array $properties, ?int $index = 0): DeviceList {}

    /**
     * The device's clock and the host's, read together, in nanoseconds.
     *
     * @phpstan-return array{device: int, host: int}
     */
    public function getTimers(?int $index = 0): array {}
}
