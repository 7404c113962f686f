--TEST--
HostBuffer as an array: conversions, isset, empty and compound assignment
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

require __DIR__ . '/../support/classic.php';

echo "values that fit convert\n";
show(HostBuffer::fromArray([1, 2.0, true, false], DType::int16)->toArray());
show(HostBuffer::fromArray([1, 0.1, true], DType::float32)->toArray());
show(HostBuffer::fromArray([true, 0, 1], DType::bool)->toArray());
show(HostBuffer::fromArray([2.0 ** 63], DType::uint64)->toArray());
show(is_nan(HostBuffer::fromArray([NAN], DType::float32)[0]));

echo "isset and empty\n";
$buffer = ints(0, 5);
show([isset($buffer[0]), isset($buffer[1]), isset($buffer[2]), isset($buffer[-1]), isset($buffer['x'])]);
show([empty($buffer[0]), empty($buffer[1]), empty($buffer[2]), $buffer[2] ?? 'none']);

echo "compound assignment, destructuring and references\n";
$buffer[0] += 3;
$buffer[1] *= $buffer[0];
[$first, $second] = $buffer;
show([$first, $second]);
$index = 1;
$reference = &$index;
$buffer[$reference] = $reference;
show($buffer[$reference]);

echo "the methods\n";
$buffer->offsetSet(0, 9);
show([$buffer->offsetGet(0), $buffer->offsetExists(1), $buffer->offsetExists(2), $buffer->count()]);
?>
--EXPECT--
values that fit convert
[1,2,1,0]
[1.0,0.10000000149011612,1.0]
[true,false,true]
[-9223372036854775808]
true
isset and empty
[true,true,false,false,false]
[true,false,true,"none"]
compound assignment, destructuring and references
[3,15]
1
the methods
[9,true,false,2]
