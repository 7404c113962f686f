--TEST--
reduce() goes in C order, so its callback need not commute
--CAPTURE_STDIO--
STDIN STDOUT
--FILE--
<?php

use Rindow\OpenCL\DType;

require __DIR__ . '/../support/arrays.php';

// Each number stands for the function x -> a * x + b, modulo a prime. Composing those is associative.
$prime = 65521;
$compose = fn (int $f, int $g) => ($f >> 16) * ($g >> 16) % $prime << 16
    | (($f & 0xffff) * ($g >> 16) + ($g & 0xffff)) % $prime;
$identity = 1 << 16;

mt_srand(1);
foreach ([1, 2, 257, onSimulator() ? 3001 : 200_003] as $length) {
    $functions = array_map(fn () => mt_rand(1, $prime - 1) << 16 | mt_rand(0, $prime - 1), range(1, $length));
    $composed = arrayOf($functions)->reduce($compose, $identity, associative: true);
    show($composed === array_reduce($functions, $compose, $identity));
}

echo "a view goes in its own order, not in that of its memory\n";
$rows = array_chunk(array_slice($functions, 0, 600), 30);
$byColumns = array_reduce(array_merge(...array_map(null, ...$rows)), $compose, $identity);
show(arrayOf($rows)->transpose()->reduce($compose, $identity) === $byColumns);

echo "no elements, narrow ones, floats and bools\n";
$add = fn ($a, $b) => $a + $b;
show([arrayOf([], DType::int64)->reduce($compose, $identity), arrayOf([200, 200], DType::uint8)->reduce($add, 0)]);
show([floatsOf([0.5, 1.5])->reduce($add, 0), arrayOf([true, true, true])->reduce(fn ($a, $b) => $a xor $b, false)]);

failsAt(fn () => arrayOf([PHP_INT_MAX, 1], DType::uint64)->reduce($add, 0));
?>
--EXPECT--
true
true
true
true
a view goes in its own order, not in that of its memory
true
no elements, narrow ones, floats and bools
[65536,400]
[2.0,true]
ArithmeticError: The result of + does not fit an int
    at $add = fn ($a, $b) => $a + $b;
