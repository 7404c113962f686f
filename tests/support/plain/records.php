<?php

// Arrays with keys: name => [callback, a column for each parameter].

namespace Rindow\OpenCL\Tests\Plain;

const TARIFFS = ['night' => ['rate' => 0.21, 'hours' => [22, 23, 0, 1]], 'day' => ['rate' => 0.34, 'hours' => [12]]];

function bounds(float $centre, float $radius): array
{
    return ['low' => $centre - $radius, 'high' => $centre + $radius];
}

$settings = ['name' => 'x', 'gain' => 1.5, 'limits' => ['min' => -2, 'max' => 7.5], 'on' => true, 'curve' => null];
$planets = [
    ['name' => 'Mercury', 'mass' => 0.33, 'moons' => [], 'ringed' => false],
    ['name' => 'Earth', 'mass' => 6, 'moons' => [384], 'ringed' => false],
    ['name' => 'Saturn', 'mass' => 568.0, 'moons' => [185, 238, 1222], 'ringed' => true],
];
$rules = [['above' => 10], ['above' => 5, 'bonus' => 2], ['bonus' => 1, 'above' => 0]];
$sparse = array_combine(range(-300, 9000, 31), range(0, 300));
$codes = ['AT' => 20, 'DE' => 19, 'LU' => 17, 'HU' => 27.5];
$countries = ['DE', 'FR', 'HU', 'LU', '', '12'];
$ragged = [[1], [2, 3, 4], [], [5, 6]];
$graph = [4 => [7 => 1.5, 9 => 2.0], 7 => [4 => 1.5], 9 => []];
$steps = [fn (float $x) => $x + 1, fn (float $x) => $x * 3, abs(...)];
$words = array_combine(array_map(fn (int $n) => "w$n", range(1, 90)), range(11, 100));

return [
    'settings' => [
        fn (float $x) => $settings['on'] ? max($settings['limits']['min'], $x * $settings['gain']) : 0.0,
        floats(-9, 9),
    ],
    'missing and null settings' => [
        fn (int $n) => $n + ($settings['curve'] ?? 3) + ($settings['limits']['step'] ?? 4) + count($settings)
            + (int) isset($settings['curve']) + 2 * (int) array_key_exists('curve', $settings),
        ints(0, 9),
    ],
    'a record from a helper' => [
        function (float $x) {
            ['high' => $high, 'low' => $low] = bounds($x, 2);
            return $high * $low;
        },
        floats(-9, 9),
    ],
    'a record as the result' => [fn (float $x) => bounds($x, 0.5), floats(-9, 9)],
    'copies stay apart' => [
        function (int $n) {
            $one = ['a' => $n, 'b' => ['c' => 1]];
            $other = $one;
            $other['b']['c'] += $n;
            $one['a']++;
            return [$one['a'], $one['b']['c'], $other['a'], $other['b']['c']];
        },
        ints(0, 9),
    ],
    'keys in the order of their writes' => [
        function (int $n) {
            $made = [];
            if ($n % 2) {
                $made['x'] = 1;
            }
            $made['y'] = 2;
            $made['x'] = 3;
            return $made;
        },
        ints(0, 9),
    ],
    'an optional field' => [
        function (int $n) use ($rules) {
            foreach ($rules as $rule) {
                if ($n > $rule['above']) {
                    return $n * ($rule['bonus'] ?? 7) + count($rule);
                }
            }
            return -1;
        },
        ints(-2, 14),
    ],
    'records by index' => [
        fn (int $i) => $planets[$i]['mass'] * strlen($planets[$i]['name']) + array_sum($planets[$i]['moons'])
            + ($planets[$i]['ringed'] ? 100 : 0) + (is_int($planets[$i]['mass']) ? 1000 : 0),
        ints(0, 2),
    ],
    'the best record' => [
        function (float $mass) use ($planets) {
            $best = null;
            foreach ($planets as $planet) {
                if ($best === null || abs($planet['mass'] - $mass) < abs($best['mass'] - $mass)) {
                    $best = $planet;
                }
            }
            return ord($best['name'][0]) + count($best['moons']);
        },
        floats(-300, 400),
    ],
    'columns' => [
        fn (int $i) => array_sum(array_column($planets, 'mass')) + array_column($planets, 'mass', 'name')['Earth'] * $i,
        ints(0, 5),
    ],
    'a long sparse table' => [fn (int $key) => $sparse[$key] ?? -1, [...ints(-400, 400), -300, 10, 9000, 8969]],
    'a literal sparse table' => [fn (int $key) => [404 => 1.5, 500 => 2, -1 => 3][$key] ?? 0, [404, 500, -1, 0, 1]],
    'a key from a list of strings' => [fn (int $i) => $codes[$countries[$i]] ?? 0, ints(0, 5)],
    'a key that a match chooses' => [
        fn (int $hour) => TARIFFS[in_array($hour, TARIFFS['night']['hours']) ? 'night' : 'day']['rate'] * $hour,
        ints(0, 23),
    ],
    'foreach with string keys' => [
        function (int $n) use ($codes) {
            $sum = 0;
            foreach ($codes as $country => $rate) {
                $sum += $country === 'DE' ? $n : $rate * ord($country[1]);
            }
            return $sum;
        },
        ints(0, 9),
    ],
    'many string keys' => [fn (int $n) => $words["w$n"] ?? 0, ints(-3, 95)],
    'rows of different lengths'
        => [fn (int $i, int $j) => $ragged[$i][$j] ?? -count($ragged), ints(-1, 4), ints(-1, 3)],
    'a graph' => [
        function (int $node) use ($graph) {
            $total = 0.0;
            foreach ($graph[$node] ?? [] as $next => $weight) {
                $total += $weight * $next + count($graph[$next]);
            }
            return $total;
        },
        ints(3, 9),
    ],
    'a list of closures' => [
        function (float $x, int $i) use ($steps) {
            foreach ($steps as $step) {
                $x = $step($x);
            }
            return $steps[$i]($x);
        },
        floats(-9, 9),
        ints(0, 2),
    ],
    'counting by key' => [
        function (int $n) {
            $counts = [];
            for (; $n > 0; $n = intdiv($n, 10)) {
                $counts[$n % 10] = ($counts[$n % 10] ?? 0) + 1;
            }
            arsort($counts);
            return 100 * array_key_first($counts) + 10 * reset($counts) + count($counts);
        },
        ints(1, PHP_INT_MAX),
    ],
    'grouping' => [
        function (int $n) {
            $groups = [];
            for ($i = 1; $i <= 6; $i++) {
                $groups[$n * $i % 3 ? 'rest' : 'whole'][] = $i;
            }
            return array_sum($groups['whole']) * 10 + count($groups['rest'] ?? []);
        },
        ints(0, 9),
    ],
    'a list of records that grows' => [
        function (int $n) {
            $items = [];
            for ($i = 0; $i < 6; $i++) {
                $items[] = ['id' => $i, 'score' => $n * ($i + 1) % 4];
            }
            $items[2]['score'] += 1;
            usort($items, fn ($a, $b) => $b['score'] <=> $a['score']);
            return array_column($items, 'id');
        },
        ints(0, 9),
    ],
    'a changed copy of the settings' => [
        function (float $x) use ($settings) {
            $settings['gain'] *= $x;
            $merged = [...$settings['limits'], 'max' => $x, 'extra' => 1];
            return [$settings['gain'], ...array_values(array_merge($merged, ['min' => 4]))];
        },
        floats(-9, 9),
    ],
    'keys that spell ints' => [
        function (int $n) {
            $seen = ['7' => 1, 'a' => 2, '07' => 3];
            $seen[] = 4;
            return ($seen[$n] ?? 0) + 10 * ($seen[(string) $n] ?? 0) + 100 * ($seen["0$n"] ?? 0);
        },
        ints(5, 9),
    ],
    'equal arrays' => [
        fn (int $n) => [['a' => $n, 'b' => 1] == ['b' => 1, 'a' => 2], ['a' => $n, 'b' => 1] === ['b' => 1, 'a' => 2],
            [$n, 1] === [2, 1], [$n, 5] < [2, 6], array_filter([$n]) === []],
        ints(0, 3),
    ],
    'compact' => [
        function (float $a, float $b): array {
            [$sum, $difference] = [$a + $b, $a - $b];
            return compact('difference', 'sum');
        },
        floats(1, 9),
        floats(1, 9),
    ],
];
