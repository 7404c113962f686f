--TEST--
Rows with keys are matched by key on every way in
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/arrays.php';

[$first, $second] = [['price' => 10, 'count' => 2], ['count' => 3, 'price' => 40]];
$strange = ['price' => 1, 'weight' => 2];
$forms = [
    'array' => fn (array $row) => $row,
    'stdClass' => fn (array $row) => (object) $row,
    'ArrayObject' => fn (array $row) => new ArrayObject($row),
    'generator' => fn (array $row) => yield from $row,
    'PDO::FETCH_BOTH' => fn (array $row) => array_merge(...array_map(
        fn ($name) => [$name => $row[$name], $row[$name]],
        array_keys($row),
    )),
];
$ways = [
    'fromArray()' => fn ($one, $other) => arrayOf([$one, $other]),
    'stack()' => fn ($one, $other) => DeviceArray::stack([$one, $other]),
    'concat()' => fn ($one, $other) => DeviceArray::concat([[$one], [$other]]),
];
foreach ($ways as $name => $join) {
    $outcomes = [];
    foreach ($forms as $one) {
        foreach ($forms as $other) {
            $outcomes[] = json_encode($join($one($first), $other($second)));
            $outcomes[] = get_debug_type(thrownBy(fn () => $join($one($first), $other($strange))));
        }
    }
    echo "$name: ", implode(' ', array_unique($outcomes)), "\n";
}

echo "every axis, and a dtype that changes within a row\n";
show(DeviceArray::stack([['de' => $first, 'fr' => $second], ['fr' => $first, 'de' => $second]]));
show(arrayOf([new ArrayObject($first), new ArrayObject(['count' => 3, 'price' => 0.5])]));
show(DeviceArray::stack([[1, 2], [1 => 4, 0 => 3]]));

echo "the joined axis\n";
show([DeviceArray::concat([$first, $second, $strange]), DeviceArray::concat([[1, 2], [1 => 4, 0 => 3]])]);

echo "several operands, which may broadcast\n";
$table = arrayOf([[0, 0], [99, 99]]);
show(DeviceArray::where(['count' => true, 'price' => false], [$first], $second));
show($table->clip($first, $second));
show($table[0]->map(fn (int $zero, int $one, int $other) => $other - $one, $first, $second));
$table[0][['price' => 1, 'count' => 0]] = $second;
show($table[0]);
show(DeviceArray::where([true, false], $first, $second));
fails(fn () => $table->clip($first, $strange));
fails(fn () => DeviceArray::stack([[5 => 1], [6 => 2]]));
?>
--EXPECT--
fromArray(): [[10,2],[40,3]] InvalidArgumentException
stack(): [[10,2],[40,3]] InvalidArgumentException
concat(): [[10,2],[40,3]] InvalidArgumentException
every axis, and a dtype that changes within a row
[[[10,2],[40,3]],[[40,3],[10,2]]]
[[10.0,2.0],[0.5,3.0]]
[[1,2],[3,4]]
the joined axis
[[10,2,40,3,1,2],[1,2,4,3]]
several operands, which may broadcast
[[2,40]]
[[10,2],[40,3]]
[30,1]
[3,40]
[10,3]
InvalidArgumentException: Rindow\OpenCL\DeviceArray::clip(): Argument #2 ($max) must have the same keys along axis 0 as the list before it; array_values() pairs elements by position
InvalidArgumentException: Rindow\OpenCL\DeviceArray::stack(): Argument #1 ($arrays) must have the same keys along axis 0 as the list before it; array_values() pairs elements by position
