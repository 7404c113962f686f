<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Support;

use Closure;
use Rindow\OpenCL\{CommandQueue, DeviceArray, DType, OpenCL, OpenCLException};

/**
 * Where the arrays of a job are: on the host, which starts no driver, or on the shared queue. The extension places
 * each step by its size, but only an estimator knows whether its whole job is worth compiling kernels for.
 *
 * @internal
 */
final class Device
{
    // Seconds that a job's kernels take to compile, and the least saving for which they are worth it.
    private const COMPILING = 2.0;
    private const MIN_SAVING = 0.05;
    private const ELEMENTS_PER_UPLOAD = 1 << 21;

    /** The seconds of the jobs that might have gained from kernels. */
    private static float $spent = 0.0;

    public readonly CommandQueue $queue;
    public readonly bool $isHost;
    /** float64, or float32 on a device that has nothing wider. */
    public readonly int $widestFloat;

    public function __construct(bool $onHost)
    {
        $shared = $onHost ? null : self::sharedQueue();
        [$this->queue, $this->isHost] = [$shared ?? CommandQueue::host(), $shared === null];
        $this->widestFloat = DeviceArray::zeros(1, queue: $this->queue)->dtype();
    }

    /**
     * Runs a job that would take the host about so many seconds. A GPU would save all of them, and the kernels of a CPU
     * device $saving. Jobs stay on the host until they add up to compiling, unless the user has set a host limit.
     *
     * @template T
     * @param Closure(self): T $job
     * @return T
     */
    public static function run(float $seconds, Closure $job, float $saving = 0.0): mixed
    {
        $mayPay = $seconds >= self::MIN_SAVING && (self::$spent += $seconds) > self::COMPILING;
        $pays = $mayPay && ($seconds > self::COMPILING || $saving >= self::MIN_SAVING || !(new self(false))->isCpu());
        $device = new self(!$pays && !Check::hasHostLimit());
        return Collector::pausedFor(static fn () => $job($device));
    }

    /**
     * How many rows of so many elements make a block: enough for a fast product, and few enough to bound memory.
     *
     * @return positive-int
     */
    public function rowsPerBlock(int $length): int
    {
        $length = max(1, $length);
        if ($this->isCpu()) {
            return max(1, min(intdiv(1 << 23, $length), max(256, intdiv(1 << 18, $length))));
        }
        return max(1, intdiv(min(1 << 27, intdiv($this->info(OpenCL::CL_DEVICE_GLOBAL_MEM_SIZE), 128)), $length));
    }

    /**
     * Rows less an origin, in the widest float. PHP takes the difference where that float would round the rows.
     *
     * @param list<list<mixed>> $rows
     * @param list<int|float>|null $origin
     */
    public function matrix(array $rows, ?array $origin = null): DeviceArray
    {
        $dtype = $this->widestFloat;
        $isLong = static fn (int|float $part): bool => is_int($part) && abs($part) > 2 ** 52;
        if ($dtype !== DType::float64 || array_filter($origin ?? [], $isLong) !== []) {
            [$rows, $origin] = [self::shifted($rows, $origin ?? [], $dtype === DType::float64 ? 0 : 1e-37), null];
        }
        $matrix = DeviceArray::fromArray($rows, $dtype, $this->queue);
        return $origin === null ? $matrix : $matrix->sub($origin);
    }

    /**
     * The same, stored.
     *
     * @param list<list<mixed>> $rows at least one
     * @param list<int|float>|null $origin
     */
    public function storedMatrix(array $rows, ?array $origin = null): DeviceArray
    {
        return $this->converted($rows, fn (array $part): DeviceArray => $this->matrix($part, $origin));
    }

    /**
     * The rows that $convert makes of these. It gets a few at a time, so its steps need little memory.
     *
     * @param list<list<mixed>> $rows at least one
     * @param Closure(list<list<mixed>>): DeviceArray $convert
     */
    public function converted(array $rows, Closure $convert): DeviceArray
    {
        $length = max(1, intdiv(self::ELEMENTS_PER_UPLOAD, count($rows[0])));
        if (count($rows) <= $length) {
            return $convert($rows)->evaluate();
        }
        $whole = null;
        for ($first = 0; $first < count($rows); $first += $length) {
            $part = $convert(array_slice($rows, $first, $length));
            $whole ??= DeviceArray::zeros([count($rows), $part->shape()[1]], $part->dtype(), $this->queue);
            $whole["$first:" . ($first + $length)] = $part;
        }
        return $whole;
    }

    /**
     * @param list<list<mixed>> $rows
     * @param list<int|float> $origin
     * @param float $least the magnitude that smaller numbers get, since distances tell them from zero
     * @return list<array<mixed>>
     */
    private static function shifted(array $rows, array $origin, float $least): array
    {
        $shifted = [];
        foreach ($rows as $row) {
            foreach ($row as $column => $value) {
                /** @var int|float $value */
                $value -= $origin[$column] ?? 0;
                $row[$column] = abs($value) < $least ? ($value <=> 0) * $least : $value;
            }
            $shifted[] = $row;
        }
        return $shifted;
    }

    /** Null on a machine with no device, where a program that ran while its jobs were short must go on running. */
    private static function sharedQueue(): ?CommandQueue
    {
        try {
            return CommandQueue::shared();
        } catch (OpenCLException $failure) {
            $hasNone = in_array($failure->getCode(), [OpenCL::CL_PLATFORM_NOT_FOUND_KHR, OpenCL::CL_DEVICE_NOT_FOUND]);
            return $hasNone && (string) getenv('RINDOW_OPENCL_DEVICE') === '' ? null : throw $failure;
        }
    }

    private function isCpu(): bool
    {
        return $this->isHost || ($this->info(OpenCL::CL_DEVICE_TYPE) & OpenCL::CL_DEVICE_TYPE_CPU) !== 0;
    }

    private function info(int $name): int
    {
        /** @var int */
        return $this->queue->getDevice()->getInfo(0, $name);
    }
}
