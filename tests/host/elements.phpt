--TEST--
Single elements of a large array keep their dtype, its errors, and the order of a foreach that writes
--INI--
rindow_opencl.host_limit=64
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

// Three pages of 64 KiB and a bit.
$large = fn (int $dtype) => DeviceArray::fromString(str_repeat("\0", 3 * 65536 + 24), $dtype);
$values = ['bool' => true, 'int8' => -128, 'uint16' => 65535, 'float16' => 2049.5, 'float32' => 0.1, 'uint64' => -1];
foreach ($values as $name => $value) {
    $array = $large(constant(DType::class . "::$name"));
    $edge = intdiv(count($array) * 65536, 3 * 65536 + 24);
    $array[0] = $array[$edge - 1] = $array[$edge] = $array[-1] = $value;
    $copy = $array->copy();
    echo "$name: ";
    show([$array[$edge], $copy[$edge - 1] === $array[0], $copy[-1] === $array[0], $copy[$edge + 1], $copy[-2]]);
}

echo "a refused write changes nothing\n";
$bytes = $large(DType::uint8);
$bytes[70_000] = 5;
foreach ([256, -1, 0.5, 'x', null] as $value) {
    echo thrownBy(fn () => $bytes[70_000] = $value) ? 'refused ' : 'taken ';
}
echo thrownBy(fn () => $bytes[count($bytes)] = 1)::class, ' ';
echo thrownBy(fn () => $bytes[-count($bytes) - 1])::class, ' ';
show($bytes[70_000]);

echo "an array that has failed throws at every element, also after one is written\n";
$counts = $large(DType::int64);
$failed = ($counts + 1)->intdiv($counts)->evaluate();
thrownBy(fn () => $failed[0] = 1);
show(array_map(fn (int $i) => thrownBy(fn () => $failed[$i])?->getMessage(), [0, 0, 20_000]));
$failed[':'] = 4;
show([$failed[0], $failed[20_000]]);

echo "foreach sees what it has written ahead\n";
$last = count($counts) - 1;
foreach ($counts as $i => $count) {
    $i < $last and $counts[$i + 1] = $count + 1;
}
show([$count === $last, $counts->sum() === $last * ($last + 1) >> 1]);

echo "rows of rows\n";
$table = DeviceArray::zeros([300, 100], DType::int64);
for ($i = 0; $i < 300; $i++) {
    for ($j = 0; $j < 100; $j++) {
        $table[$i][$j] = $i * 100 + $j;
    }
}
[$first, $second] = [$table[1], $table[2]];
$table[3][0]++;
show([$table->flatten()->ne(DeviceArray::arange(30_000))->sum(), $first[5], $second[5], $table[3][0]]);
?>
--EXPECT--
bool: [true,true,true,false,false]
int8: [-128,true,true,0,0]
uint16: [65535,true,true,0,0]
float16: [2050.0,true,true,0.0,0.0]
float32: [0.10000000149011612,true,true,0.0,0.0]
uint64: [-1,true,true,0,0]
a refused write changes nothing
refused refused refused refused refused OutOfRangeException OutOfRangeException 5
an array that has failed throws at every element, also after one is written
["Division by zero","Division by zero","Division by zero"]
[4,4]
foreach sees what it has written ahead
[true,true]
rows of rows
[1,105,205,301]
