<?php

// What the oracle's text calls where a kernel departs from PHP.

namespace Rindow\OpenCL\Tests\Differential;

function exact(int|float $result): int
{
    return is_int($result) ? $result : throw new \ArithmeticError('not an int');
}

function stepped(int $before, int|float $after): int
{
    exact($after);
    return $before;
}

function dividend(int $value): int
{
    return abs($value) < 2 ** 53 ? $value : throw new Unspecified('an int that no float holds');
}

function single(int|float $value): int|float
{
    $isExact = abs($value) < 2 ** 24 && unpack('g', pack('g', $value))[1] == $value && abs($value ?: 1) > 1e-30;
    return $isExact ? $value : throw new Unspecified('inexact in float32');
}

/** A store outside a private array has made it grow. */
function keptShape(array $array, int $recursiveCount): void
{
    if (count($array, COUNT_RECURSIVE) !== $recursiveCount) {
        throw new \OutOfRangeException('a new key');
    }
}

/** Notes the value that a probe is about to use, and tells whether noting is all that is wanted. */
function measuring(int $value): bool
{
    if (Oracle::$measured !== null) {
        Oracle::$measured[] = $value;
    }
    return Oracle::$measured !== null;
}

function tick(): void
{
    if (--Oracle::$iterationsLeft < 0) {
        throw new Unspecified('too many iterations');
    }
}

/** For set_error_handler(). */
function warningToException(int $level, string $message, string $file, int $line): bool
{
    return match (true) {
        // PHP remarks on floats that it truncates, but its answer stands.
        $level === E_DEPRECATED, preg_match('/not representable as an int|NAN value/', $message) === 1 => true,
        preg_match('/^(Undefined array key|Uninitialized string offset)/', $message) === 1
            => throw new \OutOfRangeException($message),
        default => throw new \ErrorException($message, 0, $level, $file, $line),
    };
}
