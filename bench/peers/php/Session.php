<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\{Buffer, CommandQueue, Context, Kernel, Program};
use RuntimeException;

/** A binding's context, queue and program. Only this extension has DType and OpenCL, hence the constants. */
final class Session
{
    public const INT32 = 4;
    public const UINT32 = 8;
    public const FLOAT32 = 12;
    public const READ_WRITE = 1;
    public const ITEMS = 64;
    private const PLATFORM_NAME = 0x0902;

    /** @var ExtensionFactory */
    public readonly object $factory;
    /** @var Context */
    public readonly object $context;
    /** @var CommandQueue */
    public readonly object $queue;
    /** @var Program */
    public readonly object $program;
    /** @var Kernel */
    public readonly object $add;
    /** @var array{Buffer, Buffer} */
    public readonly array $totals;
    public readonly int $platformIndex;
    public readonly float $startSeconds;
    public readonly float $buildSeconds;

    public function __construct(
        public readonly Binding $binding,
        string $platform,
        public readonly int $deviceIndex,
        private readonly string $source,
    ) {
        $watch = new Stopwatch();
        $this->factory = $binding->factory();
        $this->platformIndex = $this->findPlatform($platform);
        // The FFI binding ignores DeviceList's index and takes the first platform, so the list has only the right one.
        $devices = $this->factory->DeviceList($this->factory->PlatformList()->getOne($this->platformIndex));
        $this->context = $this->factory->Context($devices->getOne($deviceIndex));
        $this->startSeconds = $watch->seconds();

        $this->queue = $this->factory->CommandQueue($this->context);
        $this->totals = [$this->buffer(4 * self::ITEMS), $this->buffer(4 * self::ITEMS)];
        $this->takeTotals();

        $watch = new Stopwatch();
        $this->program = $this->build();
        $this->add = $this->factory->Kernel($this->program, 'add');
        $this->buildSeconds = $watch->seconds();
    }

    /** @return Program */
    public function build(): object
    {
        $program = $this->factory->Program($this->context, $this->source);
        $program->build();
        return $program;
    }

    /** @return Buffer */
    public function buffer(int $bytes): object
    {
        return $this->factory->Buffer($this->context, $bytes, self::READ_WRITE);
    }

    /** The sum of what the kernels have added since the last call. */
    public function takeTotals(): float
    {
        $sum = 0.0;
        $host = $this->binding->hostBuffer(self::ITEMS, self::FLOAT32);
        foreach ($this->totals as $buffer) {
            $buffer->read($this->queue, $host);
            $sum += $host[0];
            $host->load(str_repeat("\0", 4 * self::ITEMS));
            $buffer->write($this->queue, $host);
        }
        return $sum;
    }

    private function findPlatform(string $name): int
    {
        $platforms = $this->factory->PlatformList();
        for ($i = 0; $i < $platforms->count(); $i++) {
            if (rtrim($platforms->getInfo($i, self::PLATFORM_NAME), "\0") === $name) {
                return $i;
            }
        }
        throw new RuntimeException("There is no platform named $name");
    }
}
