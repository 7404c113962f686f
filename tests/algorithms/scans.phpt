--TEST--
cumsum() and scan() go in C order, so a callback need not commute
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

$table = arrayOf([[1, 2, 3], [4, 5, 6]]);
showArray($table->cumsum());
showArray($table->cumsum(0));
showArray($table->cumsum(-1));
showArray($table->gt(2)->cumsum());
showArray($table['0:0']->cumsum());

echo "float32 goes on counting past 2^24\n";
$steps = floatsOf([2 ** 24, ...array_fill(0, 2999, 1)]);
show($steps->cumsum()[-1] > 2 ** 24 + 2700);

// Each number stands for the function x -> a * x + b, modulo a prime. Composing those is associative.
$prime = 65521;
$compose = fn (int $f, int $g) => ($f >> 16) * ($g >> 16) % $prime << 16
    | (($f & 0xffff) * ($g >> 16) + ($g & 0xffff)) % $prime;
$identity = 1 << 16;

echo "functions, composed\n";
mt_srand(1);
foreach ([1, 2, 257, onSimulator() ? 4099 : 200_003] as $length) {
    $functions = array_map(fn () => mt_rand(1, $prime - 1) << 16 | mt_rand(0, $prime - 1), range(1, $length));
    [$composed, $last] = [[], $identity];
    foreach ($functions as $function) {
        $composed[] = $last = $compose($last, $function);
    }
    show(arrayOf($functions)->scan($compose, $identity)->toArray() === $composed);
}
?>
--EXPECT--
int64 [6] [1,3,6,10,15,21]
int64 [2,3] [[1,2,3],[5,7,9]]
int64 [2,3] [[1,3,6],[4,9,15]]
int64 [6] [0,0,1,2,3,4]
int64 [0] []
float32 goes on counting past 2^24
true
functions, composed
true
true
true
true
