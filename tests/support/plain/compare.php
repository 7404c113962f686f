<?php

// Compares callbacks, as people write them for plain PHP, with what array_map() gives.

namespace Rindow\OpenCL\Tests\Plain;

use Rindow\OpenCL\DeviceArray;

/** @return list<int> */
function ints(int $min, int $max, int $count = 40): array
{
    return [$min, $max, ...array_map(fn () => mt_rand($min, $max), range(3, $count))];
}

/** @return list<float> */
function floats(float $min, float $max, int $count = 40): array
{
    return array_map(fn (int $n) => $n / 64.0, ints((int) ($min * 64), (int) ($max * 64), $count));
}

/** What an array of one dtype keeps of a result: no keys, and no ints among floats. */
function agrees(mixed $expected, mixed $actual): bool
{
    if (is_array($expected) || is_object($expected)) {
        $values = array_values((array) $expected);
        return is_array($actual) && count($actual) === count($values)
            && !in_array(false, array_map(agrees(...), $values, $actual), true);
    }
    if (!is_float($actual) || is_string($expected) || $expected === null) {
        return (is_bool($expected) && is_int($actual) ? (int) $expected : $expected) === $actual;
    }
    $expected = (float) $expected;
    return $expected === $actual || (is_nan($expected) && is_nan($actual))
        || abs($actual - $expected) <= 1e-12 * abs($expected);
}

/**
 * Why the callback differs from PHP, or null. Elements for which PHP throws must throw the same.
 *
 * @param list<list<int|float|bool>> $columns
 */
function differenceOf(callable $callback, array $columns): ?string
{
    $map = fn (array $lists) => DeviceArray::fromArray($lists[0])->map($callback, ...array_slice($lists, 1))->toArray();
    [$kept, $expected, $errors] = [[], [], []];
    foreach (array_keys($columns[0]) as $at) {
        $arguments = array_column($columns, $at);
        try {
            $expected[] = $callback(...$arguments);
            $kept[] = $arguments;
        } catch (\Throwable $e) {
            $errors[$e::class . ': ' . $e->getMessage()] = $arguments;
        }
    }
    try {
        $actual = $map(array_map(fn (int $at) => array_column($kept, $at), array_keys($columns)));
    } catch (\Throwable $e) {
        return $e::class . " on line {$e->getLine()}: {$e->getMessage()}";
    }
    foreach ($expected as $at => $value) {
        if (!agrees($value, $actual[$at])) {
            return json_encode($kept[$at]) . ' gives ' . json_encode($actual[$at]) . ', not ' . json_encode($value);
        }
    }
    foreach (array_slice($errors, 0, 3) as $error => $arguments) {
        try {
            $found = json_encode($map(array_map(fn ($argument) => [$argument], $arguments)));
        } catch (\Throwable $e) {
            $found = $e::class . ': ' . $e->getMessage();
        }
        if ($found !== $error) {
            return json_encode($arguments) . " gives $found, not $error";
        }
    }
    return null;
}

/** Checks the callbacks of a file of this folder. The device compiles each, so it gets only every $step-th. */
function check(string $name, int $step = 5): void
{
    mt_srand(1);
    $cases = require __DIR__ . "/$name.php";
    $step = ini_get('rindow_opencl.host_limit') === '0' ? (int) (getenv('PLAIN_STEP') ?: $step) : 1;
    foreach (array_keys($cases) as $number => $case) {
        $difference = $number % $step === 0 ? differenceOf($cases[$case][0], array_slice($cases[$case], 1)) : null;
        echo $difference === null ? '' : "$case: $difference\n";
    }
    echo count($cases), " callbacks\n";
}
