<?php

// References, and variables that outlive a call: name => [callback, a column for each parameter].

namespace Rindow\OpenCL\Tests\Plain;

class Tariff
{
    public static array $steps = [1, 5, 9];
    protected static int $factor = 3;

    public function price(int $units): int
    {
        return $units * static::$factor + self::$steps[$units % 3];
    }
}

final class NightTariff extends Tariff
{
    protected static int $factor = 2;
}

function shares(array $values): array
{
    $sum = array_sum($values);
    foreach ($values as &$value) {
        $value /= $sum;
    }
    return $values;
}

function totalAfter(array &$list, int $added): int
{
    $list[] = $added;
    return array_sum($list);
}

function series(float $x): float
{
    static $terms = [M_PI, M_E, 0.5];
    return $terms[0] + $x * ($terms[1] + $x * $terms[2]);
}

$readings = floats(1, 50, 30);
$items = [['weight' => 3, 'price' => 4.5], ['weight' => 4, 'price' => 5]];
$night = new NightTariff();
$gcd = function (int $a, int $b) use (&$gcd) {
    return $b === 0 ? $a : $gcd($b, $a % $b);
};

return [
    'foreach in a helper' => [fn (float $x) => shares([$x, 2, 3]), floats(1, 9)],
    'foreach over rows' => [
        function (float $x): array {
            $rows = [[$x, 2], [3, 4]];
            foreach ($rows as &$row) {
                rsort($row);
                $sum = array_sum($row);
                foreach ($row as &$value) {
                    $value /= $sum;
                }
            }
            return $rows;
        },
        floats(1, 9),
    ],
    'foreach over captures' => [
        function (float $least) use ($readings, $items): float {
            foreach ($readings as &$reading) {
                $reading = max($reading, $least);
            }
            foreach ($items as $i => &$item) {
                $item['price'] *= $least + $i;
            }
            unset($reading, $item);
            return array_sum($readings) + array_sum(array_column($items, 'price'));
        },
        floats(1, 50),
    ],
    'foreach over a record' => [
        function (float $x): float {
            $point = ['x' => $x, 'y' => 2];
            foreach ($point as $axis => &$value) {
                $value = $axis === 'x' ? 2 * $value : $value + $x;
            }
            return $point['x'] - $point['y'];
        },
        floats(1, 9),
    ],
    'foreach sees what it adds' => [
        function (int $n): int {
            $queue = [$n];
            foreach ($queue as &$value) {
                if ($value > 1) {
                    $queue[] = $value >> 1;
                }
                $value++;
            }
            return array_sum($queue);
        },
        ints(1, 500),
    ],
    'lists in a record' => [
        function (int $n): int {
            $groups = ['a' => [1], 'b' => []];
            totalAfter($groups['a'], $n);
            sort($groups['a']);
            array_push($groups['b'], 2, $n);
            return totalAfter($groups['b'], 3) + array_pop($groups['a']);
        },
        ints(-3, 9),
    ],
    'a row by reference' => [
        function (int $i): array {
            $rows = [[1, 2], [3, 4]];
            $row = &$rows[$i];
            $row[0] = 9;
            return $rows;
        },
        [0, 1],
    ],
    'array_walk' => [
        function (float $x) use ($items): array {
            [$values, $weight] = [[1, 2, 3], 0];
            array_walk($values, fn (&$value, $key, $factor) => $value = $value * $factor + $key, $x);
            array_walk($items, function (array $item) use (&$weight): void {
                $weight += $item['weight'];
            });
            return [...$values, $weight];
        },
        floats(1, 9),
    ],
    'closures that count' => [
        function (int $seed) use ($readings): float {
            $next = function () use (&$seed): float {
                return ($seed = ($seed * 75 + 74) % 65537) / 65537;
            };
            $kept = array_filter($readings, function (float $reading) use (&$count, $next): bool {
                return $next() < 0.5 && ($count = ($count ?? 0) + 1) <= 3;
            });
            return array_sum($kept) + $seed + $count;
        },
        ints(0, 5000),
    ],
    'closures that call themselves' => [
        function (int $n) use ($gcd): int {
            $digits = function (int $rest, int $sum = 0) use (&$digits) {
                return $rest === 0 ? $sum : $digits(intdiv($rest, 10), $sum + $rest % 10);
            };
            return $gcd($n, 36) + $digits($n);
        },
        ints(0, 999),
    ],
    'statics' => [fn (int $n) => $night->price($n) + (new Tariff())->price($n) + series($n), ints(0, 9)],
];
