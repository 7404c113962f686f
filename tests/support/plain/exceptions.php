<?php

// Exceptions with values in them: name => [callback, a column for each parameter].

namespace Rindow\OpenCL\Tests\Plain;

use DomainException;
use RangeException;

final class TooLarge extends RangeException
{
    public function __construct(float $size, int $limit, ?string $unit = null)
    {
        parent::__construct("$size$unit is more than $limit$unit");
    }
}

enum Grade: string
{
    case Good = 'a';

    public static function check(int $points): int
    {
        return $points < 7 ? $points : throw new DomainException(static::class . " has no $points points");
    }
}

function requireWithin(array $limits, array $values): void
{
    foreach ($values as $name => $value) {
        if ($value < $limits[$name][0] || $value > $limits[$name][1]) {
            throw new DomainException("$name is $value, not from {$limits[$name][0]} to {$limits[$name][1]}");
        }
    }
}

$words = ['apple', '', 'fig', str_repeat('long ', 11)];

return [
    'numbers and strings' => [
        fn (int $i, float $x) => $i === 0 ? $x : throw new DomainException("'$words[$i]': $i, " . $i / 2 . ", $x%"),
        [0, 1, 2, 3],
        [0.5, 1.25, -3.0, 1e30],
    ],
    'formats' => [
        fn (float $x) => $x < 8 ? $x : throw new DomainException(
            sprintf('%6s|%.2f|%05d|', substr($words[0], 0, (int) $x - 6), $x, $x) . number_format(1000 * $x, 1)
                . var_export($x > 8.5, true)
        ),
        floats(1, 9),
    ],
    'a constructor' => [fn (float $x) => $x < 8 ? $x : throw new TooLarge($x, 7, $x > 8.5 ? 'm' : null), floats(7, 9)],
    'a helper' => [
        function (float $p, int $k): float {
            requireWithin(['p' => [0, 1], 'count' => [1, 8]], ['p' => $p, 'count' => $k]);
            return $p * $k;
        },
        [0.5, 1.5, 0.5],
        [1, 1, 9],
    ],
    'chosen in branches' => [
        function (float $x): float {
            $message = $x > 8 ? 'far ' . 2 * $x : 'near';
            $error = $x > 6 ? new DomainException($message) : ($x > 4 ? new RangeException('at ' . $x + 1) : null);
            return $error === null ? $x : throw $error;
        },
        [1.0, 5.0, 7.0, 8.5],
    ],
    'joined from a list' => [
        function (int $n): int {
            $faults = array_filter([$n > 6 ? "$n is large" : '', $n % 2 ? 'odd' : '']);
            return $faults === [] ? $n : throw new DomainException(implode(', ', $faults));
        },
        [2, 7, 8, 3],
    ],
    'enums' => [fn (int $i) => strlen(Grade::from($words[0][$i % 7])->name) + Grade::check($i), [0, 1, 7]],
];
