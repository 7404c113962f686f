<?php

declare(strict_types=1);

namespace Tensor\Internal;

use Rindow\OpenCL\CommandQueue;
use Rindow\OpenCL\DeviceArray;
use Rindow\OpenCL\DType;
use Rindow\OpenCL\OpenCL;
use Rindow\OpenCL\OpenCLException;
use Tensor\Exceptions\InvalidArgumentException;
use Tensor\Exceptions\RuntimeException;

/**
 * Makes the arrays of tensors, which are all of float64. They are computed on the host, with no driver, until the
 * program makes a large one. From then on all are on a device's queue of this package's own.
 *
 * @internal
 */
final class Device
{
    // From here on a GPU saves more than its driver and kernels cost.
    public const LARGE = 1 << 20;
    // A program on tensors takes one small step after another, and each new run of steps would be a kernel to compile.
    // Up to here the host is through a step before a CPU's driver has compiled its first, which takes about a second.
    private const HOST_LIMIT_BESIDE_CPU = 1 << 28;

    /** Null until the device has been asked for. It is the host's if there is no device with float64. */
    public static ?CommandQueue $opened = null;
    private static ?CommandQueue $first = null;

    public static function queue(): CommandQueue
    {
        return self::$opened ?? self::$first ??= self::start();
    }

    public static function open(): CommandQueue
    {
        if (self::$opened !== null) {
            return self::$opened;
        }
        try {
            $shared = CommandQueue::shared();
        } catch (OpenCLException $failure) {
            $hasNone = in_array($failure->getCode(), [OpenCL::CL_PLATFORM_NOT_FOUND_KHR, OpenCL::CL_DEVICE_NOT_FOUND]);
            $wasNamed = (string) getenv('RINDOW_OPENCL_DEVICE') !== '';
            return self::$opened = $hasNone && !$wasNamed ? CommandQueue::host() : throw $failure;
        }
        if (DeviceArray::zeros(0)->dtype() !== DType::float64) {
            return self::$opened = CommandQueue::host();
        }
        $queue = new CommandQueue($shared->getContext(), $device = $shared->getDevice());
        if (($device->getInfo(0, OpenCL::CL_DEVICE_TYPE) & OpenCL::CL_DEVICE_TYPE_CPU) !== 0) {
            $queue->setHostLimit(self::HOST_LIMIT_BESIDE_CPU);
        }
        return self::$opened = $queue;
    }

    /** @param list<int> $shape */
    public static function full(array $shape, float $value): DeviceArray
    {
        $queue = self::queue();
        return DeviceArray::full($shape, $value, DType::float64, $queue);
    }

    /**
     * Keys are dropped. With $casts, what is no number is converted as `(float)` does, and else it is refused.
     *
     * @param array<mixed> $elements
     */
    public static function vector(array $elements, bool $casts): DeviceArray
    {
        try {
            return self::read($elements, 1);
        } catch (InvalidArgumentException $refusal) {
            return $casts ? self::read(self::floats($elements), 1) : throw $refusal;
        }
    }

    /**
     * The same for rows. Without $casts, the first row decides how many columns are read, as in rubix/tensor.
     *
     * @param array<array<mixed>> $rows
     */
    public static function matrix(array $rows, bool $casts): DeviceArray
    {
        try {
            // The extension would match the rows by key.
            return $rows === [] ? self::full([0, 0], 0.0) : self::read(array_map('array_values', $rows), 2);
        } catch (InvalidArgumentException) {
            $columns = count(reset($rows) ?: []);
            $cut = static fn (array $row): array => array_slice(array_values($row), 0, $columns);
            return self::read(array_map($casts ? self::floats(...) : $cut, $rows), 2);
        }
    }

    /**
     * @param array<mixed> $values
     * @return list<float>
     */
    private static function floats(array $values): array
    {
        return array_map('floatval', array_values($values)); // @phpstan-ignore argument.type (it takes anything)
    }

    /** @param array<mixed> $values */
    private static function read(array $values, int $axes): DeviceArray
    {
        $queue = self::queue();
        try {
            $array = DeviceArray::fromArray($values, DType::float64, $queue);
        } catch (\InvalidArgumentException $refusal) {
            $rule = preg_replace('/^.*?\(\$values\) /', '', $refusal->getMessage());
            throw new InvalidArgumentException("The list $rule", 0, $refusal);
        }
        return $array->ndim() === $axes ? $array
            : throw new InvalidArgumentException('The elements must be numbers, but are arrays');
    }

    private static function start(): CommandQueue
    {
        if (!extension_loaded('rindow_opencl')) {
            throw new RuntimeException(
                'rindow-opencl/tensor needs the extension rindow_opencl. Load it in php.ini, since a worker process '
                    . 'does not inherit the option -d',
            );
        }
        // A user who has set the limit has said what goes to the device.
        return ini_get('rindow_opencl.host_limit') === 'auto' ? CommandQueue::host() : self::open();
    }
}
