--TEST--
==, the array cast and json_encode() follow the dtype and the elements
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

require __DIR__ . '/../support/common.php';

$pairs = [
    'equal' => [ints(1, 2), ints(1, 2)],
    'another element' => [ints(1, 2), ints(1, 3)],
    'another length' => [ints(1, 2), ints(1, 2, 0)],
    'another dtype' => [ints(1, 2), HostBuffer::fromArray([1, 2], DType::uint32)],
    'empty' => [ints(), ints()],
];
foreach ($pairs as $case => [$a, $b]) {
    echo "$case: ";
    show([$a == $b, (array) $a === (array) $b, json_encode($a) === json_encode($b), in_array($a, [$b])]);
}
show(HostBuffer::fromArray([0.5, 2], DType::float32));

class Labelled extends HostBuffer
{
    public string $label = 'a';
}
$first = Labelled::fromArray([1], DType::int8);
$second = clone $first;
show($first == $second);
$second->label = 'b';
show([$first == $second, $second]);
?>
--EXPECT--
equal: [true,true,true,true]
another element: [false,false,false,false]
another length: [false,false,false,false]
another dtype: [false,false,false,false]
empty: [true,true,true,true]
{"dtype":"float32","values":[0.5,2.0]}
true
[false,{"label":"b","dtype":"int8","values":[1]}]
