<?php

// Lists that grow, and PHP's functions on them: name => [callback, a column for each parameter].

namespace Rindow\OpenCL\Tests\Plain;

function mean(float ...$values): float
{
    return array_sum($values) / count($values);
}

function volume(int $width, int $height, int $depth = 2): int
{
    return $width * $height * $depth;
}

$prices = floats(1, 50, 30);
$weights = [3, 1, 4, 1, 5, 9, 2, 6];
$size = 7;
$many = floats(0, 9, 5000);

return [
    'digits' => [
        function (int $n) {
            $digits = [];
            while ($n > 0) {
                $digits[] = $n % 10;
                $n = intdiv($n, 10);
            }
            return $digits === array_reverse($digits) ? -1 : array_sum($digits) * count($digits);
        },
        [0, 12321, ...ints(0, PHP_INT_MAX)],
    ],
    'prime factors' => [
        function (int $n) {
            $factors = [];
            for ($p = 2; $n > 1; $p++) {
                for (; $n % $p === 0; $n /= $p) {
                    $factors[] = $p;
                }
            }
            return count(array_unique($factors)) * 1000 + end($factors);
        },
        ints(1, 500),
    ],
    'a literal that grows by index' => [
        function (int $first) use ($size) {
            $terms = [$first, 1];
            for ($i = 2; $i <= $size; $i++) {
                $terms[$i] = $terms[$i - 1] + $terms[$i - 2];
            }
            return $terms;
        },
        ints(0, 9),
    ],
    'keys from 1, and backwards' => [
        function (int $n) use ($size) {
            [$up, $down] = [[], []];
            for ($i = 1; $i <= $size; $i++) {
                $up[$i] = $i * $n;
                $down[$size - $i] = $i + $n;
            }
            $up[] = 5;
            return [...$down, $up[$size + 1], $up[0] ?? -1, $down[0], (int) array_is_list($down)];
        },
        ints(0, 9),
    ],
    'a table with no rows at first' => [
        function (int $n) use ($size) {
            for ($i = 0; $i <= $size; $i++) {
                for ($j = 0; $j <= $i; $j++) {
                    $pascal[$i][$j] = $j === 0 || $j === $i ? 1 : $pascal[$i - 1][$j - 1] + $pascal[$i - 1][$j];
                }
            }
            return $pascal[$size][$n];
        },
        ints(0, 7),
    ],
    'rows that are appended' => [
        function (float $x) {
            $rows = [];
            for ($i = 0; $i < 3; $i++) {
                $row = [];
                for ($j = 0; $j < 2; $j++) {
                    $row[] = $x * $i + $j;
                }
                $rows[] = $row;
            }
            return $rows;
        },
        floats(-9, 9),
    ],
    'a stack and a queue' => [
        function (int $n) {
            [$stack, $queue, $sum] = [[], [$n], 0];
            for ($i = 0; $i < 12; $i++) {
                array_push($stack, $i, $n);
                $queue[] = array_pop($stack) + $i;
                $sum = 3 * $sum + ($n >> $i & 1 ? array_shift($queue) : (array_pop($stack) ?? -1));
            }
            array_unshift($queue, 4);
            return $sum + count($stack) + $queue[1];
        },
        ints(0, 4095),
    ],
    'a moving window' => [
        function (int $day) use ($prices) {
            $window = [];
            foreach (array_slice($prices, 0, $day) as $price) {
                $window[] = $price;
                $window = array_slice($window, -4);
            }
            return $window ? max($window) - min($window) : 0.0;
        },
        ints(0, 32),
    ],
    'slices' => [
        fn (int $offset, int $length)
            => array_reduce(array_slice($weights, $offset, $length), fn ($a, $b) => 10 * $a + $b, 0),
        ints(-10, 10, 99),
        ints(-10, 10, 99),
    ],
    'keys that are kept' => [
        function (int $least) use ($weights) {
            $heavy = array_filter($weights, fn (int $weight) => $weight >= $least);
            $doubled = array_map(fn ($weight) => 2 * $weight, $heavy);
            $doubled[] = 1;
            return [array_key_last($doubled), $heavy[2] ?? 0, array_values($heavy)[2] ?? 0,
                (int) array_search(10, $doubled),
                array_key_first(array_slice($heavy, 1, 2, true)) ?? -1,
                    array_key_first(array_reverse($heavy, true)) ?? -1];
        },
        ints(0, 10),
    ],
    'filters by key' => [
        fn (int $n) => array_sum(array_filter($weights, fn ($i) => $i % 3 === $n, ARRAY_FILTER_USE_KEY))
            + 100 * count(array_filter($weights, fn ($weight, $i) => $weight > $i + $n, ARRAY_FILTER_USE_BOTH))
            + 1000 * count(array_filter([$n, 0.0, $n - 1])),
        ints(0, 3),
    ],
    'a median' => [
        function (int $start, int $length) use ($prices) {
            $part = array_slice($prices, $start, $length);
            sort($part);
            $middle = intdiv(count($part), 2);
            return count($part) % 2 ? $part[$middle] : ($part[$middle - 1] + $part[$middle]) / 2;
        },
        ints(0, 25),
        ints(1, 9),
    ],
    'sorts are stable' => [
        function (int $n) use ($weights) {
            $order = range(0, count($weights) - 1);
            usort($order, fn (int $a, int $b) => $weights[$a] % $n - $weights[$b] % $n);
            $mixed = [2, $n, 2.0, 1.5];
            rsort($mixed);
            $ranked = $weights;
            asort($ranked);
            return [...$order, ...array_map(is_int(...), $mixed), ...array_keys($ranked)];
        },
        ints(1, 5),
    ],
    'ranges' => [
        fn (int $from, int $to) => array_reduce(range($from, $to), fn ($a, $b) => (3 * $a + $b) % 1009)
            + array_sum(range(0, 3000 + $to, 7)) + count(range($from, 40, 2.5)) + array_product(range(1.5, 0, 0.4)),
        ints(-9, 9),
        ints(-9, 9),
    ],
    'several lists' => [
        fn (float $x) => array_sum(array_map(fn ($a, $b) => $a * ($b ?? 0.5) + $x, $prices, $weights))
            + array_sum(array_map('abs', [$x, -2])) + array_map(null, [$x, 1], [2, 3])[1][0],
        floats(-9, 9),
    ],
    'searches' => [
        fn (int $n) => [in_array($n, $weights), in_array($n / 2, $weights, true), in_array($n, [2, 3, 5], true),
            in_array($n, [2.0, 7.5]), array_search($n, $weights) === false,
                array_search($n, ['a' => 1, 'b' => 2]) === 'b'],
        ints(0, 10),
    ],
    'spread arguments' => [
        fn (int $n) => mean(1, ...array_slice($weights, 0, $n)) + volume(...[$n, 3]) + hypot(...[$n, 2])
            + volume(...array_slice($weights, 0, $n + 2)) + max(2, 3, ...array_slice($weights, $n)),
        ints(0, 5),
    ],
    'the greatest of none' => [fn (int $n) => max(array_slice($weights, $n)), ints(6, 9)],
    'a sieve' => [
        function (int $n) {
            $isPrime = array_fill(2, $n, true);
            for ($i = 2; $i * $i <= $n + 1; $i++) {
                for ($j = $i * $i; $j <= $n + 1; $j += $i) {
                    $isPrime[$j] = false;
                }
            }
            return array_sum(array_keys(array_filter($isPrime)));
        },
        ints(0, 100),
    ],
    'sets' => [
        fn (int $n) => array_sum(array_diff($weights, [$n, 1])) + 100 * count(array_intersect($weights, [$n, 9]))
            + 1000 * max(array_count_values([...$weights, $n])) + (array_flip($weights)[$n] ?? 0),
        ints(0, 9),
    ],
    'chunks and padding' => [
        fn (int $n) => array_pad(array_slice(array_map('array_sum', array_chunk($weights, $n)), 0, 4), -4, 0),
        ints(1, 9),
    ],
    'long lists that are only summed up' => [
        fn (int $n) => array_sum(array_map(fn (int $i) => 1 / $i, range(1, $n)))
            + count(array_filter($many, fn (float $x) => $x > $n / 99)) + max(array_map(sqrt(...), $many))
            + array_product(array_filter(range(1, $n), fn (int $i) => $i % 200 === 0)),
        ints(1, 900, 5),
    ],
    'the least of none' => [fn (int $n) => min(array_filter($weights, fn ($weight) => $weight > $n)), ints(5, 10)],
    'elements that are taken out' => [
        function (int $n) use ($size) {
            for ([$ring, $at] = [range(1, $size), 0]; count($ring) > 3; array_splice($ring, $at, 1)) {
                $at = ($at + $n) % count($ring);
            }
            unset($ring[$n % 3]);
            $ring[] = 9;
            return [$ring[0] ?? 0, $ring[1] ?? 0, $ring[2] ?? 0, $ring[3], count(array_keys($ring, 9))];
        },
        ints(0, 9),
    ],
    'sets of keys' => [
        fn (int $n) => [array_sum(array_diff_key($weights, [$n => 0])),
            array_sum(array_intersect_key($weights, [$n => 0])),
            array_sum(array_replace([1, 2], [$n => 7])), array_sum([1, 2] + [$n => 7]),
            count(array_unique([$n / 2, 1.5, 2.0, 2])), max([[$n, 1], [3, 2]])[1]],
        ints(0, 9),
    ],
    'writes that add nothing' => [
        function (int $n) {
            for ($list = [], $i = 0; $i < 6; $i++) {
                $list[] = $n * ($i + 3) % 11;
            }
            foreach (array_keys($list) as $round) {
                for ($j = 0; $j < count($list) - 1 - $round; $j++) {
                    if ($list[$j] > $list[$j + 1]) {
                        [$list[$j], $list[$j + 1]] = [$list[$j + 1], $list[$j]];
                    }
                }
            }
            return $list;
        },
        ints(0, 50),
    ],
    'a knapsack' => [
        function (int $room) use ($weights) {
            $best = array_fill(0, $room + 1, 0);
            foreach ($weights as $i => $weight) {
                for ($left = $room; $left >= $weight; $left--) {
                    $best[$left] = max($best[$left], $best[$left - $weight] + $i * 1.5);
                }
            }
            return $best[$room];
        },
        ints(0, 40),
    ],
    'a list that is passed by reference' => [
        function (int $n) {
            $add = function (array &$list, int $value): void {
                $list[] = $value * count($list);
            };
            $list = [];
            for ($i = 0; $i < 5; $i++) {
                $before = $list;
                $add($list, $n);
            }
            return count($before) + array_sum($list);
        },
        ints(0, 9),
    ],
    'a result whose length the analysis overestimates' => [
        function (float $angle): array {
            $turn = [[cos($angle), -sin($angle)], [sin($angle), cos($angle)]];
            foreach ($turn as $i => $row) {
                foreach ($row as $j => $value) {
                    $twice[$i][$j] = $row[0] * $turn[0][$j] + $row[1] * $turn[1][$j];
                }
            }
            return $twice;
        },
        floats(1, 3),
    ],
    'a result in chunks' => [fn (int $n) => array_chunk(array_map('sqrt', range($n, $n + 5)), 2), ints(0, 99)],
    'a list that only the data bounds' => [
        function (int $n): int {
            for ($steps = [$n]; $n !== 1; $steps[] = $n) {
                $n = $n % 2 ? 3 * $n + 1 : $n >> 1;
            }
            return count($steps) + max($steps);
        },
        [27, 6171, 837799],
    ],
    'several other arrays' => [
        fn (int $n) => array_sum(array_diff_key([1, 2, 3, 4], [$n => 0], [3 => 0]))
            + 10 * array_sum(array_intersect_key([5, 6, 7], [$n => 0, 1 => 1], [1, 2]))
            + 100 * array_sum(call_user_func_array('array_replace', [[1, 2], [$n => 9], [4]]))
            + 10000 * count(array_intersect([1, 2, 3], [$n, 3], [3, 1])),
        range(0, 4),
    ],
];
