<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Support;

use Closure;
use Rindow\OpenCL\{CommandQueue, DeviceArray, DType, OpenCL};
use Rubix\ML\Exceptions\{InvalidArgumentException, RuntimeException};

/**
 * Chooses where a job runs. The extension places each step by its size, but only an estimator knows how long its whole
 * job will take, and so whether starting the driver and compiling kernels will pay.
 *
 * @internal
 */
final class Device
{
    private const HOST_LIMIT = 'rindow_opencl.host_limit';
    // Seconds that it takes to start the driver and BLAS, and to set up any work on arrays.
    private const START = 0.06;
    private const SETUP = 0.0002;
    // Seconds that a job's kernels take to compile, and the least saving for which they are worth it.
    private const COMPILING = 2.0;
    private const MIN_SAVING = 0.05;
    private const ELEMENTS_PER_UPLOAD = 1 << 21;

    /** The seconds that small jobs have taken in PHP, or INF once the driver has started. */
    private static float $spent = 0.0;

    /** The seconds that kernels would have saved the jobs on the host. */
    private static float $forgone = 0.0;

    /** Whether to use arrays for a job of so many seconds in PHP. Small jobs add up until they outweigh the start. */
    public static function paysFor(float $seconds): bool
    {
        if (extension_loaded('rindow_opencl') && ini_get(self::HOST_LIMIT) !== 'auto') {
            return true;
        }
        return $seconds > self::SETUP && (self::$spent += $seconds) > self::START;
    }

    /**
     * Runs a job that would take the host about so many seconds. A GPU would save all of them, and the kernels of a CPU
     * device $saving. Savings add up until they outweigh compiling. A host limit that the user has set stays in force.
     *
     * @template T
     * @param Closure(): T $job
     * @return T
     */
    public static function run(float $seconds, Closure $job, float $saving = 0.0): mixed
    {
        if (!extension_loaded('rindow_opencl')) {
            throw new RuntimeException(
                'The rindow_opencl extension is not loaded in this process. The workers of a parallel back end get no'
                . ' -d options, so load it in php.ini.'
            );
        }
        $saving = self::isCpu() ? $saving : $seconds;
        self::$forgone += $saving;
        $isShort = $seconds <= self::COMPILING && ($saving < self::MIN_SAVING || self::$forgone <= self::COMPILING);
        self::$spent = INF;
        $raises = $isShort && ini_get(self::HOST_LIMIT) === 'auto' && function_exists('ini_set');
        $collects = gc_enabled();
        if ($raises) {
            ini_set(self::HOST_LIMIT, '2G');
        }
        // Each run of the cycle collector would go through every feature of every sample, and find nothing.
        gc_disable();
        try {
            return $job();
        } finally {
            if ($collects) {
                gc_enable();
            }
            if ($raises) {
                ini_set(self::HOST_LIMIT, 'auto');
            }
        }
    }

    /**
     * How many rows of so many elements make a block: enough for a fast product, and few enough to bound memory.
     *
     * @return positive-int
     */
    public static function rowsPerBlock(int $length): int
    {
        $length = max(1, $length);
        if (self::isCpu()) {
            return max(1, min(intdiv(1 << 23, $length), max(256, intdiv(1 << 18, $length))));
        }
        return max(1, intdiv(min(1 << 27, intdiv(self::info(OpenCL::CL_DEVICE_GLOBAL_MEM_SIZE), 128)), $length));
    }

    /** float64, or float32 on a device that has nothing wider. */
    public static function widestFloat(): int
    {
        return DeviceArray::zeros(1)->dtype();
    }

    /**
     * Rows less an origin, in the widest float. PHP takes the difference where that float would round the rows.
     *
     * @param list<list<mixed>> $rows
     * @param list<int|float>|null $origin
     */
    public static function matrix(array $rows, ?array $origin = null): DeviceArray
    {
        $dtype = self::widestFloat();
        $isLong = static fn (int|float $part): bool => is_int($part) && abs($part) > 2 ** 52;
        if ($dtype !== DType::float64 || array_filter($origin ?? [], $isLong) !== []) {
            [$rows, $origin] = [self::shifted($rows, $origin ?? [], $dtype === DType::float64 ? 0 : 1e-37), null];
        }
        try {
            $matrix = DeviceArray::fromArray($rows, $dtype);
        } catch (\InvalidArgumentException $e) {
            throw new InvalidArgumentException("Samples must be rows of numbers. {$e->getMessage()}", 0, $e);
        }
        return $origin === null ? $matrix : $matrix->sub($origin);
    }

    /**
     * The same, stored.
     *
     * @param list<list<mixed>> $rows at least one
     * @param list<int|float>|null $origin
     */
    public static function storedMatrix(array $rows, ?array $origin = null): DeviceArray
    {
        return self::converted($rows, static fn (array $part): DeviceArray => self::matrix($part, $origin));
    }

    /**
     * The rows that $convert makes of these. It gets a few at a time, so its steps need little memory.
     *
     * @param list<list<mixed>> $rows at least one
     * @param Closure(list<list<mixed>>): DeviceArray $convert
     */
    public static function converted(array $rows, Closure $convert): DeviceArray
    {
        $length = max(1, intdiv(self::ELEMENTS_PER_UPLOAD, count($rows[0])));
        if (count($rows) <= $length) {
            return $convert($rows)->evaluate();
        }
        $whole = null;
        for ($first = 0; $first < count($rows); $first += $length) {
            $part = $convert(array_slice($rows, $first, $length));
            $whole ??= DeviceArray::zeros([count($rows), $part->shape()[1]], $part->dtype());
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
                if (is_numeric($value)) {
                    $value -= $origin[$column] ?? 0;
                    $row[$column] = abs($value) < $least ? ($value <=> 0) * $least : $value;
                }
            }
            $shifted[] = $row;
        }
        return $shifted;
    }

    private static function isCpu(): bool
    {
        return (self::info(OpenCL::CL_DEVICE_TYPE) & OpenCL::CL_DEVICE_TYPE_CPU) !== 0;
    }

    private static function info(int $name): int
    {
        /** @var int */
        return CommandQueue::shared()->getDevice()->getInfo(0, $name);
    }
}
