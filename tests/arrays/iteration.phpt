--TEST--
foreach goes along the first axis, gives views of rows, and sees writes made on the way
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType, HostBuffer};

require __DIR__ . '/../support/arrays.php';

$matrix = arrayOf([[1, 2], [3, 4], [5, 6]]);
show([count($matrix), $matrix->size(), $matrix->ndim(), iterator_to_array($matrix), [...$matrix[1]]]);
show([[...arrayOf([true, false])], [...floatsOf([0.5])], [...DeviceArray::zeros([0, 3])]]);
[[$first], [, $fourth]] = $matrix;
show([$first, $fourth]);

foreach ($matrix as $index => $row) {
    $row[0] = -$index;
}
show($matrix);

echo "elements are read ahead, but never stale\n";
$numbers = arrayOf(range(0, 299));
$seen = [];
foreach ($numbers as $index => $number) {
    $seen[] = $number;
    if ($index % 100 === 50) {
        $numbers[$index + 1] = -1;
    }
}
show([count($seen), array_keys($seen, -1)]);

$buffer = bufferOf(range(0, 29));
$seen = [];
foreach (DeviceArray::fromBuffer($buffer) as $index => $number) {
    $seen[] = $number;
    if ($index === 20) {
        $buffer->write(queue(), HostBuffer::fromArray([-1], DType::int64), 8, 8 * 21);
    }
}
show(array_keys($seen, -1));

echo "nested loops, and an array that only the loop holds\n";
$pairs = [];
$two = arrayOf([1, 2]);
foreach ($two as $left) {
    foreach ($two as $right) {
        $pairs[] = "$left$right";
        $two = arrayOf([3, 4]);
    }
}
show($pairs);

echo "an iterator of its own\n";
$iterator = arrayOf([7])->getIterator();
show([$iterator->current(), $iterator->key(), $iterator->next(), $iterator->valid(), $iterator->current()]);
$iterator->rewind();
show($iterator->current());
?>
--EXPECT--
[3,6,2,[[1,2],[3,4],[5,6]],[3,4]]
[[true,false],[0.5],[]]
[1,4]
[[0,2],[-1,4],[-2,6]]
elements are read ahead, but never stale
[300,[51,151,251]]
[21]
nested loops, and an array that only the loop holds
["11","12","23","24"]
an iterator of its own
[7,0,null,false,null]
7
