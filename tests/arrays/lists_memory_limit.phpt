--TEST--
Lists of any shape that cannot fit what is left of memory_limit throw, up to the very limit
--SKIPIF--
<?php

require __DIR__ . '/../support/common.php';

skipWithoutMemoryLimit();
?>
--INI--
memory_limit=32M
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

function zerosIn(array $shape): DeviceArray
{
    return DeviceArray::fromString(str_repeat("\0", array_product($shape)), DType::int8)->reshape($shape);
}

/** The most rows that toArray() gives. The search tries lengths on both sides of the limit, and none may be fatal. */
function mostRowsOf(array $row): int
{
    [$fits, $isRefused] = [1, intdiv(4 << 20, max(array_product($row), 4))];
    while ($isRefused - $fits > 1) {
        $rows = intdiv($fits + $isRefused, 2);
        $array = zerosIn([$rows, ...$row]);
        thrownBy(fn () => $array->toArray()) instanceof RuntimeException ? $isRefused = $rows : $fits = $rows;
        gc_mem_caches();
    }
    return $fits;
}

echo "what is refused is near the limit\n";
foreach ([[1], [0], [9], [1, 1, 1], [0, 5], [129], [3, 200], [16385], [32769]] as $row) {
    $lists = zerosIn([mostRowsOf($row), ...$row])->toArray();
    echo json_encode($row), memory_get_usage(true) > 20 << 20 ? ' ok' : ' too early', "\n";
    unset($lists);
    gc_mem_caches();
}

echo "every way to get lists\n";
$tall = zerosIn([200000, 1]);
fails(fn () => json_encode($tall));
fails(fn () => var_export($tall, true));
fails(fn () => (array) $tall);

echo "memory that is in use counts\n";
$flat = zerosIn([500000]);
$ballast = str_repeat('x', 26 << 20);
fails(fn () => $flat->toArray());
unset($ballast);
show(count($flat->toArray()));

echo "a dump and a loop need no lists\n";
show(strlen(print_r($tall, true)) < 1000);
foreach ($tall as $row) {
    show($row);
    break;
}
?>
--EXPECTF--
what is refused is near the limit
[1] ok
[0] ok
[9] ok
[1,1,1] ok
[0,5] ok
[129] ok
[3,200] ok
[16385] ok
[32769] ok
every way to get lists
RuntimeException: The result needs %d bytes, which exceeds the memory_limit of 33554432
RuntimeException: The result needs %d bytes, which exceeds the memory_limit of 33554432
RuntimeException: The result needs %d bytes, which exceeds the memory_limit of 33554432
memory that is in use counts
RuntimeException: The result needs %d bytes, which exceeds what is left of the memory_limit of 33554432
500000
a dump and a loop need no lists
true
[0]
