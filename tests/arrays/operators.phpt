--TEST--
Operators make new arrays, brackets write in place, and `.` is left to PHP
--FILE--
<?php

use Rindow\OpenCL\DType;

require __DIR__ . '/../support/arrays.php';

[$a, $b] = [arrayOf([1, 2, 3]), arrayOf([10, 20, 30])];

echo "either side may be PHP's\n";
show([$a + $b, $a + 1, 1 + $a, $a + [3, 2, 1], [3, 2, 1] + $a, $a + '4', $a + true, -$a]);

echo "`+=` and `++` on a variable make a new array\n";
$sum = $alias = $a;
$sum += $b;
$sum += $sum;
$next = $a;
$before = $next++;
show([$sum, $next, $before === $a, $alias]);
$holder = (object) ['total' => $a, 'list' => [$a]];
$holder->total += 1;
$holder->list[0] += $b;
show([$holder, $a]);

echo "one that throws leaves the variable\n";
try {
    $sum += [1, 2];
} catch (InvalidArgumentException) {
    show($sum);
}

echo "brackets write in place, for every view\n";
$alias = $a;
$tail = $a['1:'];
$a[':'] = $a + $b;
$a[0] += 100;
$a['1:'] += 1;
show([$alias, $tail]);

echo "`++` and `--` on elements and rows\n";
$matrix = arrayOf([[1, 2, 3], [4, 5, 6]]);
show([$a[0]++, ++$a[0], $a[-1]--, --$a[-1], $a]);
$matrix[0][1]++;
--$matrix['1, 2'];
show($matrix);
$matrix[1]++;
show($matrix);
$old = $matrix[0]++;
show([$old, $matrix]);
$byte = arrayOf([255], DType::uint8);
fails(fn () => $byte[0]++);
fails(fn () => $a[3]++);
show($byte);

echo "clone copies, also of a view\n";
[$copy, $row] = [clone $b, clone $matrix[0]];
$copy[0] = $row[0] = -1;
$b[1] = -2;
show([$b, $copy, $matrix[0], $row]);

echo "`.` joins text\n";
$text = $b;
$text .= '!';
show([$b . '!' === "$b!", '!' . $b === "!$b", $b . $b === "$b$b", $text === "$b!"]);
?>
--EXPECT--
either side may be PHP's
[[11,22,33],[2,3,4],[2,3,4],[4,4,4],[4,4,4],[5,6,7],[2,3,4],[-1,-2,-3]]
`+=` and `++` on a variable make a new array
[[22,44,66],[2,3,4],true,[1,2,3]]
[{"total":[2,3,4],"list":[[11,22,33]]},[1,2,3]]
one that throws leaves the variable
[22,44,66]
brackets write in place, for every view
[[111,23,34],[23,34]]
`++` and `--` on elements and rows
[111,113,34,32,[113,23,32]]
[[1,3,3],[4,5,5]]
[[1,3,3],[5,6,6]]
[[1,3,3],[[2,4,4],[5,6,6]]]
InvalidArgumentException: the value must fit uint8, but is 256
OutOfRangeException: Index 3 is outside axis 0, whose length is 3
[255]
clone copies, also of a view
[[10,-2,30],[-1,20,30],[2,4,4],[-1,4,4]]
`.` joins text
[true,true,true,true]
