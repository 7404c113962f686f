--TEST--
A refusal points into the helper that has the statement, from run() too, and is not remembered
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, Grid, Group};

require __DIR__ . '/../support/closures.php';

function factorial(int $n): int
{
    return $n < 2 ? 1 : $n * factorial($n - 1);
}

function isEven(int $n): bool
{
    return $n === 0 || isOdd($n - 1);
}

function isOdd(int $n): bool
{
    return $n !== 0 && isEven($n - 1);
}

function noisy(int $n): int
{
    echo $n;
    return $n;
}

function half(int $n): int
{
    return [$n / 2];
}

function total(): int
{
    return func_num_args();
}

function pair(array $values, array &$target): void
{
    $target[0] = $values[1];
}

function waits(): int
{
    Group::barrier();
    return 1;
}

function quits(int $n): int
{
    exit($n);
}

$total = 0;
$kernels = [
    fn (array &$out) => $out[0] = factorial($out[0]),
    fn (array &$out) => $out[0] = (int) isEven($out[0]),
    fn (array &$out) => $out[0] = noisy($out[0]),
    fn (array &$out) => $out[0] = half($out[0]),
    fn (array &$out) => $out[0] = total($out[0], 2),
    fn (array &$out) => pair($out, $out),
    fn (array &$out) => yield $out[0],
    function (array &$out) use (&$total): void {
        $total += $out[0];
    },
];
foreach ($kernels as $kernel) {
    failsAt(fn () => resultsOf($kernel, 1));
}
$skipping = thrownBy(fn () => resultsOf(fn (array &$out) => Grid::index() > 0 && waits(), 1));
show([$skipping::class, $skipping->getLine() - (new ReflectionFunction('waits'))->getStartLine()]);
// From PHP 8.4 on exit is a function, and the words differ.
$exit = thrownBy(fn () => resultsOf(fn (array &$out) => quits($out[0]), 1));
show([$exit instanceof LogicException, str_ends_with($exit->getMessage(), 'use return or throw')]);

echo "once the constant is there\n";
$late = new ClosureKernel(fn (array &$out) => $out[0] = LATE);
failsAt(fn () => resultsOf($late, 1));
define('LATE', 7);
show(resultsOf($late, 1));
?>
--EXPECT--
TranslationException: A kernel can use recursion only as in `return f(...)`, and factorial() is called from within itself otherwise; write it as a loop
    at return $n < 2 ? 1 : $n * factorial($n - 1);
TranslationException: A kernel can use recursion only as in `return f(...)`, and isEven() is called from within itself otherwise; write it as a loop
    at return $n !== 0 && isEven($n - 1);
TranslationException: A kernel cannot use echo or print; use simulate() to look inside a kernel, or write the value to an array
    at echo $n;
TranslationException: The result of half() is declared as int, but is an array
    at return [$n / 2];
TranslationException: A kernel cannot use func_get_args() or func_num_args(); declare a parameter with ...
    at return func_num_args();
TranslationException: The kernel writes to $out while PHP would hold a copy of it, in a foreach over it, a variable or a by-value argument; use `for` with an index, or pass it by reference
    at $target[0] = $values[1];
TranslationException: A kernel cannot use yield; return a number or a list, or write to an array
    at fn (array &$out) => yield $out[0],
TranslationException: $total is captured by reference or is static, and work-items cannot share a variable that changes; return the value, or pass a Buffer by reference
    at $total += $out[0];
["Rindow\\OpenCL\\TranslationException",2]
[true,true]
once the constant is there
TranslationException: LATE is not a defined constant
    at $late = new ClosureKernel(fn (array &$out) => $out[0] = LATE);
[7]
