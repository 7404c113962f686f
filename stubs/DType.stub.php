<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * Element types, with the codes of Interop\Polite\Math\Matrix\NDArray. complex64 is two float32.
 *
 * @strict-properties
 * @not-serializable
 */
final class DType
{
    /** @var int */
    public const bool = 1;
    /** @var int */
    public const int8 = 2;
    /** @var int */
    public const int16 = 3;
    /** @var int */
    public const int32 = 4;
    /** @var int */
    public const int64 = 5;
    /** @var int */
    public const uint8 = 6;
    /** @var int */
    public const uint16 = 7;
    /** @var int */
    public const uint32 = 8;
    /** @var int */
    public const uint64 = 9;
    /** @var int */
    public const float8 = 10;
    /** @var int */
    public const float16 = 11;
    /** @var int */
    public const float32 = 12;
    /** @var int */
    public const float64 = 13;
    /** @var int */
    public const complex16 = 14;
    /** @var int */
    public const complex32 = 15;
    /** @var int */
    public const complex64 = 16;
    /** @var int */
    public const complex128 = 17;
}
