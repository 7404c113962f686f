<?php

declare(strict_types=1);

namespace Tensor\Internal;

use Rindow\OpenCL\DeviceArray;

/**
 * PHP throws at once for a zero divisor, where an array would give an infinity, or throw when it is read.
 *
 * @internal
 */
final class Divisor
{
    /** @var \WeakReference<DeviceArray>|null */
    private static ?\WeakReference $positive = null;

    /** Programs clip a divisor just before they divide. It then needs no search, which would end its fusion. */
    public static function notePositive(DeviceArray $array): void
    {
        self::$positive = \WeakReference::create($array);
    }

    public static function checked(DeviceArray $a, DeviceArray|float|int $b, string $message): DeviceArray|float|int
    {
        $lacksZero = $b instanceof DeviceArray ? $b === self::$positive?->get() || $b->all() : $b != 0;
        return $lacksZero || $a->size() === 0 ? $b : throw new \DivisionByZeroError($message);
    }
}
