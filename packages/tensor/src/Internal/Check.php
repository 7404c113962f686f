<?php

declare(strict_types=1);

namespace Tensor\Internal;

use Rindow\OpenCL\DeviceArray;
use Tensor\Exceptions\DimensionalityMismatch;
use Tensor\Exceptions\InvalidArgumentException;
use Tensor\Exceptions\RuntimeException;
use Tensor\Matrix;
use Tensor\Tensor;

/**
 * The rules for arguments.
 *
 * @internal
 */
final class Check
{
    public static function atLeast(string $name, int $least, int $value): int
    {
        return $value >= $least ? $value
            : throw new InvalidArgumentException("$name must be at least $least, but is $value");
    }

    public static function ordered(float $min, float $max): void
    {
        if ($min > $max) {
            throw new InvalidArgumentException("\$min must not exceed \$max, which is $max, but is $min");
        }
    }

    public static function fraction(float $q): float
    {
        return $q >= 0.0 && $q <= 1.0 ? $q : throw new InvalidArgumentException("\$q must be from 0 to 1, but is $q");
    }

    public static function length(string $name, string $parts, int $needed, int $given): void
    {
        if ($given !== $needed) {
            throw new DimensionalityMismatch("$name must have $needed $parts, but has $given");
        }
    }

    /** Returns the elements. */
    public static function square(Matrix $a): DeviceArray
    {
        return $a->isSquare() ? $a->deviceArray()
            : throw new InvalidArgumentException("The matrix must be square, but is {$a->shapeString()}");
    }

    /** For a convolution of $a with the kernel $b. */
    public static function kernel(Tensor $a, Tensor $b, int $stride): void
    {
        if (array_map(max(...), $a->shape(), $b->shape()) !== $a->shape()) {
            throw new InvalidArgumentException("\$b must fit within {$a->shapeString()}, but is {$b->shapeString()}");
        }
        self::atLeast('$stride', 1, $stride);
    }

    /**
     * Gives the library's exception for a matrix that LinAlg refuses.
     *
     * @template T
     * @param \Closure(): T $decompose
     * @return T
     */
    public static function decomposable(\Closure $decompose): mixed
    {
        try {
            return $decompose();
        } catch (\InvalidArgumentException $refusal) {
            throw new RuntimeException("The matrix cannot be decomposed: {$refusal->getMessage()}", 0, $refusal);
        }
    }
}
