<?php

namespace Tensor\Internal;

use Rindow\OpenCL\DeviceArray;
use Rindow\OpenCL\DType;

/**
 * Runs a user's callback in the extension, or in PHP if it is refused or fails there. What can be translated has no
 * side effects, so the second run is unseen, and PHP gives its own value or error. This file has no strict types, so
 * that a callback's arguments and result are converted as array_map() converts them.
 *
 * @internal
 */
final class Callback
{
    // Up to here PHP is as quick as looking up the translation.
    private const MAX_ELEMENTS_IN_PHP = 32;

    public static function map(DeviceArray $elements, \Closure $callback): DeviceArray
    {
        $mapped = self::translated($elements, static function () use ($elements, $callback): DeviceArray {
            // The closure around it lets a built-in function through.
            $mapped = $elements->map(static fn (float $x) => $callback($x))->astype(DType::float64)->evaluate();
            // A read throws what has failed.
            $mapped->reshape(-1)->offsetGet(0);
            return $mapped;
        });
        if ($mapped !== null) {
            return $mapped;
        }
        if ($elements->ndim() === 1) {
            return Device::vector(array_map($callback, $elements->toArray()), false);
        }
        /** @var list<list<float>> $rows */
        $rows = $elements->toArray();
        return Device::matrix(array_map(static fn (array $row): array => array_map($callback, $row), $rows), false);
    }

    /** The callback takes the carry first, unless it is $swapped. */
    public static function reduce(DeviceArray $elements, \Closure $callback, float $initial, bool $swapped): float
    {
        $step = $swapped ? static fn ($carry, $x) => $callback($x, $carry)
            : static fn ($carry, $x) => $callback($carry, $x);
        /** @var float */
        return self::translated($elements, static fn () => $elements->reduce($step, $initial))
            ?? array_reduce($elements->reshape(-1)->toArray(), $step, $initial);
    }

    /**
     * @template T
     * @param \Closure(): T $run
     * @return T|null
     */
    private static function translated(DeviceArray $elements, \Closure $run): mixed
    {
        try {
            return $elements->size() > self::MAX_ELEMENTS_IN_PHP ? $run() : null;
        } catch (\Throwable) {
            return null;
        }
    }
}
