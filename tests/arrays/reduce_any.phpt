--TEST--
reduce() and scan() give array_reduce()'s answer for any callback and start, in parallel where that is safe
--FILE--
<?php

use Rindow\OpenCL\DType;

require __DIR__ . '/../support/arrays.php';

/** Says whether the result is PHP's. */
function check(string $label, array $values, Closure $callback, mixed $start, bool $associative = false): void
{
    $expected = array_reduce($values, $callback, $start);
    $actual = arrayOf($values)->reduce($callback, $start, $associative);
    echo $label, ': ', serialize($actual) === serialize($expected) ? 'as in PHP' : "$actual, not $expected", "\n";
}

$ints = array_map(fn (int $i) => $i * 7919 % 101 - 40, range(1, onSimulator() ? 3000 : 70_000));
$floats = array_map(fn (int $x) => $x / 4.0, $ints);
check('squares', $ints, fn ($c, $x) => $c + $x * $x, 100);
check('a hash', $ints, fn ($c, $x) => ($c * 31 + $x) % 1_000_003, 7);
check('a float carry of ints', $ints, fn ($c, $x) => $x > 0 ? $c + $x * 0.5 : $c - 0.25, 3);
check('no element counts', $floats, fn ($c, $x) => $x > 99 ? $c + $x : $c, 0);
check('no start', $floats, fn ($c, $x) => $c === null ? $x : min($c, $x), null);
check('a start of another type', $ints, fn ($c, $x) => min($c, $x), INF);
check('a start that is asked for', $floats, fn ($c, $x) => $c === 0 ? $x : $c - $x, 0);
check('bools from an int', $ints, fn ($c, $x) => $c || $x > 59, 0);
check('associative, from any start', $ints, fn ($c, $x) => $c + $x + 1, 5, associative: true);

// Parts of these overflow, or depend on the order, where the loop does not.
check('a zero first', [0, ...array_fill(0, 40_000, 3)], fn ($c, $x) => $c * $x, 1);
check('a float zero first', [0.0, ...array_fill(0, 40_000, 3.0)], fn ($c, $x) => $c * $x, 1.0);
check('NaN', [...$floats, NAN, -1.0, -2.0], fn ($c, $x) => $c > $x ? $c : $x, 0.0);
fails(fn () => arrayOf([PHP_INT_MAX, 1])->reduce(fn ($c, $x) => $c + $x * $x, 100));

showArray(arrayOf([3, 1, 4, 1, 5])->scan(fn ($c, $x) => $c + $x * $x, 100));
showArray(arrayOf([3, 1, 4, 1, 5])->scan(fn ($c, $x) => ($c * 31 + $x) % 1_000_003, 7));
showArray(floatsOf([2, 4, 8])->scan(fn ($c, $x) => $c === null ? $x : 0.5 * $c + 0.5 * $x));
$last = arrayOf($ints)->scan(fn ($c, $x) => $c + $x + 1, 5, associative: true);
var_dump($last->equals(arrayOf($ints)->add(1)->cumsum()->add(5)));
var_dump(arrayOf([], DType::int64)->reduce(fn ($c, $x) => $c + $x));
fails(fn () => arrayOf([1, 2, 3, 4])->reduce(fn ($c, $x) => is_int($c) ? $x > 0 : $x, 0));
fails(fn () => arrayOf([1, 2])->reduce(fn ($c, $x) => [$x]));
?>
--EXPECTF--
squares: as in PHP
a hash: as in PHP
a float carry of ints: as in PHP
no element counts: as in PHP
no start: as in PHP
a start of another type: as in PHP
a start that is asked for: as in PHP
bools from an int: as in PHP
associative, from any start: as in PHP
a zero first: as in PHP
a float zero first: as in PHP
NaN: as in PHP
ArithmeticError: The result of * does not fit an int
int64 [5] [109,110,126,127,152]
int64 [5] [220,6821,211455,555088,207682]
float32 [3] [2.0,3.0,5.5]
bool(true)
NULL
InvalidArgumentException: %s must keep returning numbers of one type, or bools, but returns bool for a carry of int64
TypeError: %s must return a number or a bool, array returned
