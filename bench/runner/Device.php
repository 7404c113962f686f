<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\{Context, DeviceList, OpenCL};

/** The device under test, named so that each peer finds it whatever the order of platforms in its loader. */
final class Device
{
    public readonly string $name;
    public readonly string $platform;
    public readonly string $driver;
    public readonly int $index;
    public readonly bool $isGpu;

    public function __construct()
    {
        $device = Context::create()->getDevices();
        $platform = $device->getInfo(0, OpenCL::CL_DEVICE_PLATFORM);
        $this->name = $device->getInfo(0, OpenCL::CL_DEVICE_NAME);
        $this->platform = $platform->getInfo(0, OpenCL::CL_PLATFORM_NAME);
        $this->driver = $device->getInfo(0, OpenCL::CL_DRIVER_VERSION);
        $this->isGpu = ($device->getInfo(0, OpenCL::CL_DEVICE_TYPE) & OpenCL::CL_DEVICE_TYPE_GPU) !== 0;

        // Twins differ only in their index, and then the choice was made by index or fell on the first.
        $siblings = new DeviceList($platform);
        $index = preg_match('/^\d+:(\d+)$/', (string) getenv('RINDOW_OPENCL_DEVICE'), $match) ? (int) $match[1] : 0;
        while ($siblings->getInfo($index, OpenCL::CL_DEVICE_NAME) !== $this->name) {
            $index++;
        }
        $this->index = $index;
    }

    /** The first line of a report. */
    public function heading(): string
    {
        $versions = 'PHP ' . PHP_VERSION . ', rindow_opencl ' . phpversion('rindow_opencl');
        return 'Device: ' . self::label($this->name, $this->driver) . ", $versions\n";
    }

    /** Two drivers may give one device the same name, so the driver's version is part of what is compared. */
    public static function label(string $name, string $driver): string
    {
        return trim($name) . ' (driver ' . trim($driver) . ')';
    }
}
