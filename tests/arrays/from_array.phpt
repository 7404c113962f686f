--TEST--
fromArray() takes lists, generators, a HostBuffer, numeric strings, and rows as PDO and CSV give them
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

echo "the dtype is the narrowest kind that holds every value\n";
showArray(arrayOf([true, false]));
showArray(arrayOf([[true, 2], [3, PHP_INT_MIN]]));
$widest = hasFeature('double precision') ? DType::float64 : DType::float32;
foreach ([[true, 2, 0.5], ['1', '2.5', '1e3'], [], [[], []]] as $values) {
    $array = arrayOf($values);
    show([$array->dtype() === $widest, $array->shape(), $array]);
}

echo "an int dtype takes whole floats, and a float dtype rounds and overflows\n";
showArray(arrayOf([1.0, -1.0, true, 127], DType::int8));
showArray(arrayOf([0, 2, 0.5], DType::bool));
showArray(arrayOf([2049, 0.1], DType::float16));
show(floatsOf([1e39, -1e39])->toArray() === [INF, -INF]);

echo "iterables\n";
$count = function (int $from, int $to): Generator {
    for (; $from <= $to; $from++) {
        yield 'the same key' => $from;
    }
};
showArray(arrayOf($count(1, 3)));
showArray(arrayOf([$count(1, 2), new ArrayObject([3, 4]), [5, 6]]));
showArray(arrayOf((fn () => yield from [[1, 2], [3, 4]])()));
showArray(arrayOf($count(1, 0), DType::int32));
show(arrayOf($count(1, 5000))->toArray() === range(1, 5000));
showArray(arrayOf([arrayOf([1, 2]), arrayOf([3, 4])]));
showArray(arrayOf(arrayOf([[1, 2]]), DType::uint8));

echo "a HostBuffer keeps its dtype, and is copied\n";
$array = arrayOf($host = ints(1, 2, 3));
$host[0] = 9;
showArray($array);
showArray(floatsOf($host));

echo "numeric strings\n";
showArray(arrayOf(['1', ' 2', '3 ', '-04', '9007199254740993']));
showArray(arrayOf(['1.0', '1e2'], DType::int32));
showArray(arrayOf(['18446744073709551615'], DType::uint64));

echo "the outermost keys are ignored, and those of rows are matched\n";
showArray(arrayOf([7 => 1, 'x' => 2, 0 => 3]));
showArray(arrayOf([['id' => 1, 'age' => 30], ['age' => 40, 'id' => 2]]));
showArray(arrayOf([[1, 2], [1 => 4, 0 => 3]]));

echo "PDO::FETCH_BOTH and FETCH_OBJ\n";
showArray(arrayOf([['id' => '1', 0 => '1', 'n' => '30', 1 => '30'], ['id' => '2', 0 => '2', 'n' => '2', 1 => '2']]));
showArray(arrayOf([(object) ['id' => 1, 'age' => 30], (object) ['age' => 40, 'id' => 2]]));

echo "CSV\n";
$file = new SplTempFileObject();
$file->fwrite("1,2.5\n\"3\",-4\n\n");
$file->setCsvControl(escape: '');
$file->setFlags(SplFileObject::READ_CSV | SplFileObject::READ_AHEAD | SplFileObject::SKIP_EMPTY
    | SplFileObject::DROP_NEW_LINE);
showArray(floatsOf($file));

echo "references\n";
[$number, $row] = [1, [3, 4]];
showArray(arrayOf([[&$number, 2], &$row]));

echo "bytes\n";
showArray(DeviceArray::fromString(pack('s*', 1, -2, 3, 4), DType::int16, [-1, 2]));
showArray(DeviceArray::fromString('', DType::int16));
show(arrayOf([[1, -2]], DType::int16)->readString() === pack('s*', 1, -2));
?>
--EXPECT--
the dtype is the narrowest kind that holds every value
bool [2] [true,false]
int64 [2,2] [[1,2],[3,-9223372036854775808]]
[true,[3],[1.0,2.0,0.5]]
[true,[3],[1.0,2.5,1000.0]]
[true,[0],[]]
[true,[2,0],[[],[]]]
an int dtype takes whole floats, and a float dtype rounds and overflows
int8 [4] [1,-1,1,127]
bool [3] [false,true,true]
float16 [2] [2048.0,0.0999755859375]
true
iterables
int64 [3] [1,2,3]
int64 [3,2] [[1,2],[3,4],[5,6]]
int64 [2,2] [[1,2],[3,4]]
int32 [0] []
true
int64 [2,2] [[1,2],[3,4]]
uint8 [1,2] [[1,2]]
a HostBuffer keeps its dtype, and is copied
int32 [3] [1,2,3]
float32 [3] [9.0,2.0,3.0]
numeric strings
int64 [5] [1,2,3,-4,9007199254740993]
int32 [2] [1,100]
uint64 [1] [-1]
the outermost keys are ignored, and those of rows are matched
int64 [3] [1,2,3]
int64 [2,2] [[1,30],[2,40]]
int64 [2,2] [[1,2],[3,4]]
PDO::FETCH_BOTH and FETCH_OBJ
int64 [2,2] [[1,30],[2,2]]
int64 [2,2] [[1,30],[2,40]]
CSV
float32 [2,2] [[1.0,2.5],[3.0,-4.0]]
references
int64 [2,2] [[1,2],[3,4]]
bytes
int16 [2,2] [[1,-2],[3,4]]
int16 [0] []
true
