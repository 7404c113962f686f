<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DeviceList, Kernel, PlatformList, Program};

// phpcs:disable PSR1.Methods.CamelCapsMethodName -- the FFI binding's factory fixes these names

/** Creates an extension's objects as the FFI binding's factory creates its own, so that one code times them all. */
final class ExtensionFactory
{
    public function PlatformList(): PlatformList
    {
        return new PlatformList();
    }

    public function DeviceList(PlatformList $platform): DeviceList
    {
        return new DeviceList($platform);
    }

    public function Context(DeviceList $devices): Context
    {
        return new Context($devices);
    }

    public function CommandQueue(Context $context): CommandQueue
    {
        return new CommandQueue($context);
    }

    public function Program(Context $context, string $source): Program
    {
        return new Program($context, $source);
    }

    public function Kernel(Program $program, string $name): Kernel
    {
        return new Kernel($program, $name);
    }

    public function Buffer(Context $context, int $size, int $flags): Buffer
    {
        return new Buffer($context, $size, $flags);
    }
}
