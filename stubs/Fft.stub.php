<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * Discrete Fourier transforms of arrays, as in numpy.fft. A list holds real numbers. A $length or a $shape cuts the
 * signal, or pads it with zeros. docs/signals.md is the manual.
 *
 * @strict-properties
 * @not-serializable
 */
final class Fft
{
    private function __construct() {}

    /**
     * The transform along an axis.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     */
    public static function fft(DeviceArray|array $a, ?int $length = null, int $axis = -1): DeviceArray {}

    /**
     * The inverse of fft(), which divides by the length.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     */
    public static function ifft(DeviceArray|array $a, ?int $length = null, int $axis = -1): DeviceArray {}

    /**
     * The transform of real numbers: the first `intdiv($length, 2) + 1` elements of fft().
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     */
    public static function rfft(DeviceArray|array $a, ?int $length = null, int $axis = -1): DeviceArray {}

    /**
     * The inverse of rfft(), which gives $length real numbers. By default that is even.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     */
    public static function irfft(DeviceArray|array $a, ?int $length = null, int $axis = -1): DeviceArray {}

    /**
     * The transform along several axes: by default all, or the last ones that $shape has lengths for.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-param int|array<int>|null $shape
     * @phpstan-param int|array<int>|null $axes
     */
    public static function fftn(
        DeviceArray|array $a,
        int|array|null $shape = null,
        int|array|null $axes = null
    ): DeviceArray {}

    /**
     * The inverse of fftn().
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-param int|array<int>|null $shape
     * @phpstan-param int|array<int>|null $axes
     */
    public static function ifftn(
        DeviceArray|array $a,
        int|array|null $shape = null,
        int|array|null $axes = null
    ): DeviceArray {}

    /**
     * As fftn(), for real numbers. The last of the axes is halved, as by rfft().
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-param int|array<int>|null $shape
     * @phpstan-param int|array<int>|null $axes
     */
    public static function rfftn(
        DeviceArray|array $a,
        int|array|null $shape = null,
        int|array|null $axes = null
    ): DeviceArray {}

    /**
     * The inverse of rfftn(), which gives real numbers of that shape.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-param int|array<int>|null $shape
     * @phpstan-param int|array<int>|null $axes
     */
    public static function irfftn(
        DeviceArray|array $a,
        int|array|null $shape = null,
        int|array|null $axes = null
    ): DeviceArray {}

    /** The frequency of each element of fft(), for samples that lie $spacing apart. */
    public static function frequencies(
        int $length,
        float $spacing = 1.0,
        ?int $dtype = null,
        ?CommandQueue $queue = null
    ): DeviceArray {}

    /** The frequency of each element of rfft() of $length samples. */
    public static function realFrequencies(
        int $length,
        float $spacing = 1.0,
        ?int $dtype = null,
        ?CommandQueue $queue = null
    ): DeviceArray {}

    /**
     * Moves the frequency 0 to the middle of those axes, or of all.
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-param int|array<int>|null $axes
     */
    public static function shift(DeviceArray|array $a, int|array|null $axes = null): DeviceArray {}

    /**
     * Undoes shift().
     *
     * @phpstan-param DeviceArray|array<mixed> $a
     * @phpstan-param int|array<int>|null $axes
     */
    public static function unshift(DeviceArray|array $a, int|array|null $axes = null): DeviceArray {}
}
