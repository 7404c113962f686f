<?php

// Work whose operands and results fit small_gpu.cpp's limits, though a plain way to do it would not.

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../arrays.php';

echo "groups of 64\n";
$falling = arrayOf(range(4999, 0), DType::int32);
show([$falling->sort()->toArray() === range(0, 4999), $falling->cumsum()[-1]]);

echo "buffers of 2 MiB\n";
$twos = DeviceArray::full([32, 12_000], 2, DType::float32)->evaluate();
$deep = $twos->matmul($twos->transpose());
show([$deep->shape(), $deep[0][0], $deep[31][31]]);
$column = arrayOf(array_map(fn (int $i) => [$i % 5, 1], range(0, 999)), DType::int8);
$wide = $column->matmul($column->transpose());
show([$wide->shape(), $wide[3][999], $wide[999][2], $wide[501][500]]);
$scores = DeviceArray::fromString(str_repeat(pack('g*', ...range(1, 40)), 10_000), DType::float32, [-1, 40]);
show(array_map(fn (DeviceArray $part) => $part[9999], $scores->topK(2)));
$keys = $scores->reshape([-1]);
show(array_map(fn (DeviceArray $part) => $part['-2:'], $keys->groupBy($keys, 'max')));

echo "1,024 bytes of parameters, and 8 variables in constant memory\n";
$numbers = implode(' ', array_map(fn (int $i) => "\$n$i = $i;", range(1, 130)));
$sum = implode(' ^ ', array_map(fn (int $i) => "\$n$i", range(1, 130)));
$tables = implode(' + ', array_map(fn (int $i) => "[$i, 0, 1, 2][\$x & 3]", range(3, 14)));
show(eval("$numbers return Rindow\OpenCL\DeviceArray::arange(4)->map(fn (int \$x) => ($sum) + $tables);"));

echo "long work in several launches\n";
$digits = DeviceArray::arange(1 << 22)->map(function (int $x): int {
    for ($steps = 0; $x > 0; $x >>= 4) {
        $steps++;
    }
    return $steps;
});
show($digits->sum());
