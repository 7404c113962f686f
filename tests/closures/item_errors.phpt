--TEST--
A work-item's error has PHP's class, and the file and line of its statement
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, Grid};

require __DIR__ . '/../support/closures.php';

final class PriceException extends RuntimeException
{
}

function checked(int $price): int
{
    if ($price < 0) {
        throw new PriceException('a "negative" price: 100%s \\ größe', 42);
    }
    return $price;
}

$kernel = new ClosureKernel(function (int $case, int $a, int $b, array $rows, string $text, array &$out): void {
    if (Grid::index() !== 2) {
        return;
    }
    $private = [1, 2, $a];
    $result = match ($case) {
        0 => $out[$a],
        1 => $rows[$a][$b],
        2 => ord($text[$a]),
        3 => $private[$a],
        4 => (int) ($a / $b),
        5 => $a % $b,
        6 => intdiv($a, $b),
        7 => (int) (1.5 / ($b * 1.0)),
        8 => $a + $b,
        9 => $a - $b,
        10 => $a * $b,
        11 => $a ** $b,
        12 => (-$a),
        13 => abs($a),
        14 => ++$a,
        15 => $a << $b,
        16 => checked($a),
        17 => $out[$a] = 1,
    };
    $out[0] = $result;
});
$cases = [
    [0, 4, 0], [0, -1, 0], [0, 2 ** 32, 0], [1, 2, 0], [1, 0, 3], [2, 3, 0], [3, 3, 0], [4, 1, 0], [5, 1, 0], [6, 1, 0],
    [6, PHP_INT_MIN, -1], [7, 0, 0], [8, PHP_INT_MAX, 1], [9, PHP_INT_MIN, 1], [10, 2 ** 32, 2 ** 31], [11, 2, 63],
    [11, 2, -1], [12, PHP_INT_MIN, 0], [13, PHP_INT_MIN, 0], [14, PHP_INT_MAX, 0], [15, 1, -1], [16, -1, 0],
    [17, PHP_INT_MIN, 0], [99, 0, 0],
];
$rest = [[[1, 2, 3], [4, 5, 6]], 'abc', $out = zeroed(4)];
foreach ($cases as $case) {
    failsAt(fn () => runAndFinish($kernel, 4, [...$case, ...$rest]));
}
show(thrownBy(fn () => runAndFinish($kernel, 4, [16, -1, 0, ...$rest]))->getCode());

echo "just within\n";
foreach ([[5, PHP_INT_MIN, -1], [10, -2 ** 32, 2 ** 31], [11, -2, 63], [15, 1, 64], [2, -3, 0]] as $case) {
    $kernel->run(queue(), 4, [...$case, ...$rest]);
    show($out->toArray(queue())[0]);
}

echo "the item, in two dimensions and with an offset\n";
failsAt(fn () => runAndFinish($kernel, [1, 1], [0, 4, 0, ...$rest], offset: [2, 7]));

echo "memory beside the Buffer is untouched\n";
$whole = zeroed(64);
$spill = new ClosureKernel(fn (array &$out) => $out[Grid::index()] = 1);
show(thrownBy(fn () => runAndFinish($spill, 64, [$whole->subBuffer(0, 32)]))::class);
show(array_sum($whole->toArray(queue(), 4)));
?>
--EXPECT--
OutOfRangeException: Index 4 is outside $out, whose length is 4, in work-item 2
    at 0 => $out[$a],
OutOfRangeException: Index -1 is outside $out, whose length is 4, in work-item 2
    at 0 => $out[$a],
OutOfRangeException: Index 4294967296 is outside $out, whose length is 4, in work-item 2
    at 0 => $out[$a],
OutOfRangeException: Index 2 is outside $rows, whose length is 2, in work-item 2
    at 1 => $rows[$a][$b],
OutOfRangeException: Index 3 is outside $rows[], whose length is 3, in work-item 2
    at 1 => $rows[$a][$b],
OutOfRangeException: Index 3 is outside $text, whose length is 3, in work-item 2
    at 2 => ord($text[$a]),
OutOfRangeException: Index 3 is outside $private, whose length is 3, in work-item 2
    at 3 => $private[$a],
DivisionByZeroError: Division by zero
    at 4 => (int) ($a / $b),
DivisionByZeroError: Modulo by zero
    at 5 => $a % $b,
DivisionByZeroError: Division by zero
    at 6 => intdiv($a, $b),
ArithmeticError: Division of PHP_INT_MIN by -1 is not an integer
    at 6 => intdiv($a, $b),
DivisionByZeroError: Division by zero
    at 7 => (int) (1.5 / ($b * 1.0)),
ArithmeticError: The result of + does not fit an int, in work-item 2
    at 8 => $a + $b,
ArithmeticError: The result of - does not fit an int, in work-item 2
    at 9 => $a - $b,
ArithmeticError: The result of * does not fit an int, in work-item 2
    at 10 => $a * $b,
ArithmeticError: The result of ** does not fit an int, in work-item 2
    at 11 => $a ** $b,
ArithmeticError: An int cannot be raised to a negative power in a kernel; make it a float
    at 11 => $a ** $b,
ArithmeticError: The result of * does not fit an int, in work-item 2
    at 12 => (-$a),
ArithmeticError: The result of abs() does not fit an int, in work-item 2
    at 13 => abs($a),
ArithmeticError: The result of + does not fit an int, in work-item 2
    at 14 => ++$a,
ArithmeticError: Bit shift by negative number
    at 15 => $a << $b,
PriceException: a "negative" price: 100%s \ größe
    at throw new PriceException('a "negative" price: 100%s \\ größe', 42);
OutOfRangeException: Index -9223372036854775808 is outside $out, whose length is 4, in work-item 2
    at 17 => $out[$a] = 1,
UnhandledMatchError: Unhandled match case 99
    at $result = match ($case) {
42
just within
0
-9223372036854775808
-9223372036854775808
0
97
the item, in two dimensions and with an offset
OutOfRangeException: Index 4 is outside $out, whose length is 4, in work-item (2, 7)
    at 0 => $out[$a],
memory beside the Buffer is untouched
"OutOfRangeException"
0
