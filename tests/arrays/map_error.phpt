--TEST--
map() and reduce() refuse a callback that cannot run, at once
--FILE--
<?php

use Rindow\OpenCL\{DType, Grid, LocalMemory};

require __DIR__ . '/../support/arrays.php';

$a = arrayOf([1, 2, 3]);
$count = 0;

fails(fn () => $a->map('undefined'));
fails(fn () => $a->map('random_int', $a));
fails(fn () => $a->map(fn () => 1));
fails(fn () => $a->map(fn ($x, $y) => $x + $y));
fails(fn () => $a->map(fn ($x) => $x, $a));
fails(fn () => $a->map(fn ($x, $y) => $x + $y, [1, 2]));
fails(fn () => $a->map(fn ($x, $y) => $x + $y, null));
fails(fn () => $a->map(fn ($x, $y) => $x + $y, y: 1));
fails(fn () => floatsOf([1.5])->map(fn (int $x) => $x));
fails(fn () => $a->map(fn (array $row) => $row[0]));

echo "what the closure does\n";
failsAt(fn () => $a->map(fn ($x) => "$x"));
failsAt(fn () => $a->map(fn ($x) => [$x, [$x]]));
failsAt(fn () => $a->map(fn ($x) => null));
failsAt(fn () => $a->map(fn (&$x) => ++$x));
failsAt(fn () => $a->map(fn ($x) => $x + mt_rand()));
failsAt(fn () => $a->map(fn ($x) => $x + Grid::index()));
failsAt(fn () => $a->map(fn ($x) => $a[0] = $x));
fails(fn () => $a->map(function ($x) use (&$count) {
    return $count++;
}));
fails(fn () => $a->map(function ($x): void {
}));
$scratch = LocalMemory::of(1, DType::int64);
fails(fn () => $a->map(fn ($x) => $scratch[0]));

echo "reduce()\n";
fails(fn () => $a->reduce('undefined', 0));
fails(fn () => $a->reduce(fn ($x) => $x, 0));
fails(fn () => $a->reduce(fn ($x, $y, $z) => $x, 0));
fails(fn () => $a->reduce(fn (&$x, $y) => $x + $y));
fails(fn () => $a->reduce(fn ($x, $y) => $x + $y, []));
failsAt(fn () => $a->reduce(fn ($x, $y) => $x . $y, 0));
?>
--EXPECTF--
TypeError: Rindow\OpenCL\DeviceArray::map(): Argument #1 ($callback) must be of type callable, string given
TranslationException: A kernel cannot call random_int(); use Philox::uniform() or Philox::integer()
InvalidArgumentException: Rindow\OpenCL\DeviceArray::map(): Argument #1 ($callback) must take 1 number, but takes 0
InvalidArgumentException: Rindow\OpenCL\DeviceArray::map(): Argument #1 ($callback) must take 1 number, but takes 2
InvalidArgumentException: Rindow\OpenCL\DeviceArray::map(): Argument #1 ($callback) must take 2 numbers, but takes 1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::map(): the other array must have a shape that broadcasts with [3], but has [2]
TypeError: Rindow\OpenCL\DeviceArray::map(): Argument #2 must be of type Rindow\OpenCL\DeviceArray|array|int|float|bool, null given
ArgumentCountError: Rindow\OpenCL\DeviceArray::map(): $others must be given by position
TypeError: Rindow\OpenCL\DeviceArray::map(): the closure's parameter $x must be of type int, float given
TypeError: Rindow\OpenCL\DeviceArray::map(): the closure's parameter $row must be of type array, int given
what the closure does
TranslationException: A DeviceArray's callback must return numbers on every path, or bools, or lists or records of them with one shape, but its result is a string
    at failsAt(fn () => $a->map(fn ($x) => "$x"));
TranslationException: A DeviceArray's callback must return numbers on every path, or bools, or lists or records of them with one shape, but its result has several shapes
    at failsAt(fn () => $a->map(fn ($x) => [$x, [$x]]));
TranslationException: A DeviceArray's callback must return numbers on every path, or bools, or lists or records of them with one shape, but its result is null
    at failsAt(fn () => $a->map(fn ($x) => null));
InvalidArgumentException: Rindow\OpenCL\DeviceArray::map(): the closure's parameter $x %sby reference%S
    at failsAt(fn () => $a->map(fn (&$x) => ++$x));
TranslationException: A kernel cannot call mt_rand(); use Philox::uniform() or Philox::integer()
    at failsAt(fn () => $a->map(fn ($x) => $x + mt_rand()));
TranslationException: A DeviceArray's callback has no Grid or Group; for the position of an element, give map() an arange() too
    at failsAt(fn () => $a->map(fn ($x) => $x + Grid::index()));
TranslationException: The kernel writes to $a, which it holds by value or has captured, so PHP would change only a copy; pass a DeviceArray or a Buffer for a parameter that is declared by reference, as in `array &$values`, or make a private array with array_fill()
    at failsAt(fn () => $a->map(fn ($x) => $a[0] = $x));
TranslationException: $count is captured by reference or is static, and work-items cannot share a variable that changes; return the value, or pass a Buffer by reference
TranslationException: A DeviceArray's callback must return numbers on every path, or bools, or lists or records of them with one shape, but its result is null
InvalidArgumentException: Rindow\OpenCL\DeviceArray::map(): the closure's $scratch must not be LocalMemory, since a callback has no group
reduce()
TypeError: Rindow\OpenCL\DeviceArray::reduce(): Argument #1 ($callback) must be of type callable, string given
InvalidArgumentException: Rindow\OpenCL\DeviceArray::reduce(): Argument #1 ($callback) must take 2 numbers, but takes 1
InvalidArgumentException: Rindow\OpenCL\DeviceArray::reduce(): Argument #1 ($callback) must take 2 numbers, but takes 3
InvalidArgumentException: Rindow\OpenCL\DeviceArray::reduce(): Argument #1 ($callback) must take the carry and the element by value
TypeError: Rindow\OpenCL\DeviceArray::reduce(): Argument #2 ($initial) must be of type int|float|bool, array given
TranslationException: A DeviceArray's callback must return numbers on every path, or bools, but its result is a string
    at failsAt(fn () => $a->reduce(fn ($x, $y) => $x . $y, 0));
