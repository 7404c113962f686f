<?php

// Values of several types, recursion and messages: name => [callback, a column for each parameter].

namespace Rindow\OpenCL\Tests\Plain;

function power(int $base, int $exponent, int $modulus, int $result = 1): int
{
    return match (true) {
        $exponent === 0 => $result,
        $exponent % 2 === 1 => power($base, $exponent - 1, $modulus, $result * $base % $modulus),
        default => power($base * $base % $modulus, $exponent / 2, $modulus, $result),
    };
}

function root(callable $function, float $low, float $high): float
{
    $middle = ($low + $high) / 2;
    if ($high - $low < 1e-6) {
        return $middle;
    }
    return $function($middle) > 0 ? root($function, $low, $middle) : root($function, $middle, $high);
}

/** @param list<int> $list */
function total(array $list, int $sum = 0): int
{
    return $list === [] ? $sum : total(array_slice($list, 1), $sum + $list[0]);
}

/** @param list<int> $seen */
function countdown(int $n, array $seen = []): int
{
    $seen[] = $n;
    return $n <= 0 ? array_sum($seen) : countdown($n - 3, $seen);
}

final class Collatz
{
    public static function steps(int $n, int $done = 0): int
    {
        if ($n === 1) {
            return $done;
        }
        return self::steps($n % 2 ? 3 * $n + 1 : $n / 2, $done + 1);
    }
}

function pages(int $lines): int
{
    return ceil($lines / 40);
}

$large = [2 ** 53 + 1, -2 ** 62 - 3, PHP_INT_MAX, PHP_INT_MIN, 2 ** 60 + 6, 7, -8, 0];
$mixed = [2 ** 53 + 1, 0.5, 3, 3.0];
[$low, $high, $unit] = [-1.5, 4, 'kg'];

return [
    'ints past 2^53' => [
        function (int $n) {
            $value = $n % 7 === 3 ? 0.5 : $n;
            $half = ($value - 1) / 2;
            return [is_int($value) ? $value % 1000 : 0, is_int($half) ? $half & 1023 : -1, $value == 2 ** 53,
                $value - $n === 0];
        },
        $large,
    ],
    'an int that overflows into a float' => [
        fn (int $n) => [is_float(($n > 0 ? $n : 1.5) * 2), is_int(abs($n < 0 ? $n : 0.5)), is_int($n / -1),
            is_int(($n < 99 ? $n : 0.5) ** 3), is_int((($n & 1) / 1 + 1) ** -1)],
        $large,
    ],
    'ints among floats' => [
        function (int $i) use ($mixed) {
            $own = array_fill(0, 4, 2 ** 60 + 1);
            $own[$i] = $mixed[$i];
            return [$mixed[$i] === 3, (int) $own[0] % 10, (int) max($own[1], 2.5) % 10,
                (int) array_sum([$own[2], 2]) % 10];
        },
        ints(0, 3),
    ],
    'a match on a quotient' => [
        fn (int $n) => match ($n / 2) {
            1 => 10,
            1.5 => 20,
            2.0 => 30,
            default => [7, 8, 9][($n - $n % 4) / 4],
        },
        ints(0, 11),
    ],
    'digits by division' => [
        function (int $n) {
            for ($sum = 0; $n >= 1; $n = ($n - $n % 10) / 10) {
                $sum += $n % 10;
            }
            return $sum;
        },
        ints(0, PHP_INT_MAX),
    ],
    'whole floats as ints' => [fn (int $n) => pages($n) + intdiv(floor($n / 3), 2), ints(0, 999)],
    'null until it is found' => [
        function (int $n) {
            [$first, $last] = [null, false];
            for ($i = 2; $i < 9; $i++) {
                if ($n % $i === 0) {
                    $first ??= $i;
                    $last = $i;
                }
            }
            return $first === null ? -1 : sqrt($first) + $last;
        },
        ints(1, 99),
    ],
    'a variable that each branch sets' => [
        function (int $n) {
            switch ($n % 2) {
                case 0:
                    $rate = 1.5;
                    break;
                case 1:
                    $rate = $extra = 2;
            }
            return $rate * $n + ($extra ?? 0);
        },
        ints(0, 9),
    ],
    'tail calls in a match' => [fn (int $base, int $exponent) => power($base, $exponent, 1009), ints(0, 999),
        ints(0, 9999)],
    'tail calls with a closure' => [fn (float $y) => root(fn (float $x) => $x ** 3 - $y, 0, 9), floats(0, 99)],
    'tail calls on a list' => [fn (int $n) => total([$n, 2, 3]) + total(range(0, $n)), ints(0, 9)],
    'a default that grows' => [countdown(...), ints(0, 60)],
    'tail calls of a method' => [Collatz::steps(...), ints(1, 999)],
    'numbers in a message' => [
        fn (int $n, float $x) => $n > 2 ? $n : throw new \RangeException("$n of 100% is below $x, or $n"),
        ints(0, 5),
        floats(-3, 3),
    ],
    'captured numbers in a message' => [
        function (float $x) use ($low, $high, $unit) {
            if ($x < $low || $x > $high) {
                $message = $x . ' is not in [' . $low . ", $high] $unit";
                throw new \OutOfBoundsException($message, 3);
            }
            return $x;
        },
        floats(-3, 6),
    ],
    'a format in a message' => [
        fn (int $n) => $n > 5 ? $n
            : throw new \LogicException(sprintf('%s: %05.1f%% of %03d', $n ? 'some' : 'none', $n / 3, $n)),
        [0, 1, 3, 9],
    ],
    'negative powers' => [
        fn (float $x, int $digits) => floor($x * 10 ** $digits) / 10 ** $digits + 2 ** -abs($digits),
        floats(0, 999),
        ints(-2, 3),
    ],
    'modes of round' => [
        fn (float $x, int $digits, int $mode) => round($x, $digits, $mode),
        array_map(fn (int $n) => $n / 200 * [1, 10, 100, 1000][$n & 3], ints(-450, 450, 2000)),
        ints(-1, 2, 2000),
        ints(PHP_ROUND_HALF_UP, PHP_ROUND_HALF_ODD, 2000),
    ],
    'int or false' => [
        fn (int $n) => (fn(): int|false => array_search($n, [4, 2]))() ?: strlen(gettype($n / 2)),
        range(0, 5),
    ],
    'dates' => ['checkdate', ints(0, 13, 400), ints(27, 32, 400), ints(1896, 1904, 400)],
    'a float as an index' => [fn (float $n) => [1, 2, 6][$n - 1] + ([4 => 9][$n * 2] ?? 0), [1.0, 2.0, 3.0]],
];
