--TEST--
filter() and nonzero() give flat results in C order
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

$table = arrayOf([[5, 0, 7], [0, 9, 2]]);
$least = 5;
showArray($table->filter(fn (int $number) => $number >= $least));
showArray($table->filter($table->gt(4)));
showArray($table->filter($table->gt(9)));
showArray($table->filter(arrayOf([true, false, true])));
showArray($table->nonzero());
showArray(floatsOf([0.0, -0.0, NAN, 0.5])->nonzero());
?>
--EXPECT--
int64 [3] [5,7,9]
int64 [3] [5,7,9]
int64 [0] []
int64 [4] [5,7,0,2]
int64 [4] [0,2,4,5]
int64 [2] [2,3]
