--TEST--
mapRows() gives the callback each row as a list, and a list that a callback returns adds axes
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$table = DeviceArray::fromArray([[3, 1, 2], [9, 7, 8], [4, 6, 5], [0, 0, 1]], DType::int32);
show($table->mapRows('array_sum'));
show($table->mapRows(fn (array $row, int $i, int $bias) => $row[$i] + $bias, [0, 1, 2, 0], 100));
show($table->transpose()->mapRows(function (array $column): array {
    rsort($column);
    $column[0]++;
    return array_slice($column, 0, 2);
}));
show($table->mapRows(function (array $row): array {
    $row[1] = 5;
    return ['least' => min($row), 'last' => end($row)];
}));
show($table->reshape([2, 2, 3])->mapRows(fn (array $rows) => array_map(max(...), $rows)));
show($table['0:0']->mapRows(fn (array $row) => [$row[0], 1])->shape());

echo "lists as results\n";
show($table['0:2']->map(fn (int $n) => [[$n, -$n]])->shape());
show($table[0]->map(fn (int $n, int $m) => range($n, $n + 1)[0] > $m ? [true, false] : [false, true], [[1], [2]]));
show($table[0]->map(fn (int $n) => [])->shape());
$shares = DeviceArray::fromArray([1, 3], DType::float32)->map(fn (float $x) => [$x / 4, 1]);
show([$shares, $shares->dtype() === DType::float32, $shares->sum(0)]);
show($table->mapRows(fn (array $row) => array_map(fn (int $n) => $n / 2, $row)));
show($table['0:0']->mapRows(fn (array $row) => array_filter($row))->shape());
show($table['0:2']->transpose()->mul(2)->map(fn (int $n) => array_filter(range($n, $n + 3), fn (int $m) => $m % 2)));
show($table[0]->filter(fn (int $n) => count(array_map(fn (int $m) => -$m, range(1, 400 * $n)) + [0]) > 500));

echo "errors\n";
fails(fn () => $table[0]->mapRows('array_sum'));
fails(fn () => $table->mapRows(fn (int $n) => $n));
fails(fn () => $table->mapRows(fn (array $row, int $n) => $n, [[1], [2]]));
fails(fn () => $table->mapRows(fn (array $row) => $row[3])->toArray());
fails(fn () => $table->mapRows(fn (array $row) => array_values(array_filter($row)))->toArray());
fails(fn () => $table[1]->map(function (int $n): int {
    for ($steps = []; $n > 0; $n++) {
        $steps[] = $n;
    }
    return count($steps);
})->toArray());
?>
--EXPECT--
[6,24,15,1]
[103,107,105,100]
[[10,4],[8,6],[9,5]]
[[2,2],[5,8],[4,5],[0,1]]
[[3,9],[6,1]]
[0,2]
lists as results
[2,3,1,2]
[[[true,false],[false,true],[true,false]],[[true,false],[false,true],[false,true]]]
[3,0]
[[[0.25,1.0],[0.75,1.0]],true,[1.0,2.0]]
[[1.5,0.5,1.0],[4.5,3.5,4.0],[2.0,3.0,2.5],[0.0,0.0,0.5]]
[0,0]
[[[7,9],[19,21]],[[3,5],[15,17]],[[5,7],[17,19]]]
[3,2]
errors
InvalidArgumentException: Rindow\OpenCL\DeviceArray::mapRows(): the array must have at least 2 axes to have rows, but has 1; use map()
TypeError: Rindow\OpenCL\DeviceArray::mapRows(): the closure's parameter $n must be of type int, Rindow\OpenCL\DeviceArray given
InvalidArgumentException: Rindow\OpenCL\DeviceArray::mapRows(): the other array must have one element for each of the 4 rows, or be a number
OutOfRangeException: Index 3 is outside $row, whose length is 3
LengthException: The callback must return lists of one length, but one of them has the length 1; fill them up with array_pad()
LengthException: An array or a string cannot grow past 4096 elements here; keep totals in its place, or use a Buffer
