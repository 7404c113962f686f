<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Support;

use Rindow\OpenCL\{CommandQueue, DeviceArray, DType};
use Rubix\ML\Exceptions\{InvalidArgumentException, RuntimeException};

/**
 * The checks of arguments and samples.
 *
 * @internal
 */
final class Check
{
    private const FEATURES_AT_ONCE = 1 << 16;

    /** Whether the user has said where arrays are computed, which turns off this package's own choices. */
    public static function hasHostLimit(): bool
    {
        return ini_get('rindow_opencl.host_limit') !== 'auto';
    }

    public static function atLeast(int|float $least, int|float $value, string $name): void
    {
        if (is_nan($value) || $value < $least) {
            throw new InvalidArgumentException("\$$name must be at least $least, " . self::text($value) . ' given.');
        }
    }

    public static function positive(float $value, string $name): void
    {
        if (is_nan($value) || $value <= 0) {
            throw new InvalidArgumentException("\$$name must be greater than 0, " . self::text($value) . ' given.');
        }
    }

    public static function dtype(?int $dtype): void
    {
        if ($dtype !== null && $dtype !== DType::float32 && $dtype !== DType::float64) {
            throw new InvalidArgumentException("\$dtype must be DType::float32, DType::float64 or null, $dtype given.");
        }
    }

    /**
     * The samples as lists, if they have the columns of $like and only finite numbers. The library does not look at a
     * dataset that was made with quick(), and never looks for NaN, which would leave distances without an order.
     *
     * @param array<mixed> $samples
     * @param array<mixed>|null $like by default, the first sample
     * @return list<list<mixed>>
     */
    public static function samples(array $samples, ?array $like = null, bool $allowsNan = false): array
    {
        if (!extension_loaded('rindow_opencl')) {
            throw new RuntimeException(
                'The rindow_opencl extension is not loaded in this process. The workers of a parallel back end get no'
                . ' -d options, so load it in php.ini.'
            );
        }
        if (in_array(false, array_map(is_array(...), $samples), true)) {
            throw new InvalidArgumentException('Each sample must be an array of features.');
        }
        /** @var array<array<mixed>> $samples */
        $first = array_values($samples[array_key_first($samples) ?? 0] ?? []);
        $like = array_values($like ?? $first);
        [$width, $categories] = [count($like), array_filter($like, is_string(...))];
        if ($samples !== [] && $width === 0) {
            throw new InvalidArgumentException('Samples must have at least one feature.');
        }
        $areLists = !in_array(false, array_map(array_is_list(...), $samples), true);
        $rows = $areLists ? $samples : array_map(array_values(...), $samples);
        foreach (array_diff(array_map(count(...), $rows), [$width]) as $offset => $length) {
            throw new InvalidArgumentException("Sample $offset has $length features, not $width.");
        }
        Collector::pausedFor(static function () use ($rows, $width, $categories, $allowsNan): void {
            foreach (array_chunk($rows, intdiv(self::FEATURES_AT_ONCE, max(1, $width)) + 1, true) as $part) {
                $areRight = $categories === [] && count($part) > 1 && self::areNumbers($part, $allowsNan);
                foreach ($areRight ? [] : $part as $offset => $row) {
                    self::values($row, $offset, $categories, $allowsNan);
                }
            }
        });
        /** @var list<list<mixed>> */
        return array_values($rows);
    }

    /**
     * Many times as quick as values().
     *
     * @param array<array<mixed>> $rows
     */
    private static function areNumbers(array $rows, bool $allowsNan): bool
    {
        try {
            $matrix = DeviceArray::fromArray(array_values($rows), DType::float64, CommandQueue::host());
        } catch (\InvalidArgumentException) {
            return false;
        }
        return $matrix->ndim() === 2 && ($allowsNan ? !$matrix->isInf()->any() : is_finite($matrix->sum()));
    }

    /**
     * @param array<mixed> $row
     * @param array<int, mixed> $categories has the categorical columns as its keys
     */
    private static function values(array $row, int|string $offset, array $categories, bool $allowsNan): void
    {
        foreach ($row as $column => $value) {
            if (isset($categories[$column])) {
                $wanted = is_string($value) ? null : 'a string';
            } else {
                // The library's arithmetic takes the numeric strings of forms and files, and bools.
                $number = is_numeric($value) || is_bool($value) ? (float) $value : INF;
                $wanted = is_finite($number) || ($allowsNan && is_nan($number)) ? null : 'a finite number';
            }
            if ($wanted !== null) {
                $given = is_float($value) ? self::text($value) : get_debug_type($value);
                throw new InvalidArgumentException("Feature $column of sample $offset must be $wanted, $given given.");
            }
        }
    }

    private static function text(int|float $number): string
    {
        return is_nan($number) ? 'NAN' : (string) $number;
    }
}
