<?php

// What the programs of PlainProgram call.

namespace Rindow\OpenCL\Tests\Differential\Plain;

enum Grade: int
{
    case Low = 0;
    case Fair = 2;
    case High = 3;

    public function weight(): int|float
    {
        return match ($this) {
            self::Low => 1,
            self::Fair => 2.5,
            self::High => 4,
        };
    }
}

final class Point
{
    public function __construct(public readonly float $x, public readonly int $y = 2)
    {
    }

    public function plus(self $other): self
    {
        return new self($this->x + $other->x, ($this->y + $other->y) % 100);
    }
}

final class Tally
{
    public int $count = 0;
    public int|float $sum = 0;

    public function add(int|float $value): void
    {
        $this->count++;
        $this->sum += $value;
    }
}

function divisor(int $one, int $other): int
{
    return $other === 0 ? $one : divisor($other, $one % $other);
}

function sum(int|float ...$numbers): int|float
{
    return array_sum($numbers);
}

function mix(int $digest, int $number): int
{
    return ($digest * 31 + $number % 1000003) % 1000000007;
}

/** It tells an int from the same float. */
function ofNumber(int|float $number): int
{
    return is_int($number) ? 2 * ($number % 99991) : 2 * (int) (fmod($number, 4096) * 4096) + 1;
}

/** It tells keys and their order too. */
function ofArray(array $array): int
{
    $digest = 1;
    foreach ($array as $key => $value) {
        $digest = mix(mix($digest, is_int($key) ? $key : ord($key) + 500), ofNumber($value));
    }
    return $digest;
}
