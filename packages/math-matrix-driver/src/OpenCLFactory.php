<?php

declare(strict_types=1);

namespace Rindow\OpenCL\MathMatrix;

use Rindow\OpenCL\{CommandQueue, Context, DeviceList, EventList, Kernel, OpenCLException, PlatformList, Program};

/** Makes the extension's objects for the library. The parameters are named as in its other driver packs. */
final class OpenCLFactory extends ProbedFactory
{
    public function platformList(): PlatformList
    {
        return new PlatformList();
    }

    public function deviceList(PlatformList $platforms, ?int $index = null, ?int $deviceType = null): DeviceList
    {
        return new DeviceList($platforms, $index, $deviceType);
    }

    public function context(DeviceList|int $arg): Context
    {
        return new Context($arg);
    }

    public function commandQueue(
        Context $context,
        DeviceList|int|null $deviceId = null,
        ?int $properties = null
    ): CommandQueue {
        return new CommandQueue($context, $deviceId, $properties);
    }

    public function eventList(?Context $context = null): EventList
    {
        return new EventList($context);
    }

    /** @param string|array<string>|array<Program> $source */
    public function program(
        Context $context,
        string|array $source,
        ?int $mode = null,
        ?DeviceList $deviceList = null,
        ?string $options = null
    ): Program {
        return new Program($context, $source, $mode, $deviceList, $options);
    }

    /** Always a new one: a shared Kernel would keep its last buffers alive, and out of the pool. */
    public function kernel(Program $program, string $kernelName): Kernel
    {
        return new CastingKernel($program, $kernelName);
    }

    public function buffer(
        Context $context,
        int $size,
        ?int $flags = null,
        ?object $hostBuffer = null,
        ?int $hostOffset = null,
        ?int $dtype = null
    ): OpenCLBuffer {
        return new OpenCLBuffer($context, $size, $flags, $hostBuffer, $hostOffset, $dtype);
    }

    /** Looks for a device without making a context, which takes a GPU driver tenths of a second. */
    protected function probe(): void
    {
        $platforms = new PlatformList();
        $last = count($platforms) - 1;
        for ($index = 0; $index <= $last; $index++) {
            try {
                $this->deviceList($platforms, $index);
                return;
            } catch (OpenCLException $e) {
                if ($index === $last) {
                    throw $e;
                }
            }
        }
    }
}
