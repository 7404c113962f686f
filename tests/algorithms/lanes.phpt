--TEST--
Reductions and strided views are right at the edges of a core's vectors
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
isPlainCpu() or exit('skip ' . deviceName() . ' does not get the kernels of a CPU');
?>
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

function check(string $what, DeviceArray $found, array $expected): void
{
    $found->toArray() == $expected or print "$what is wrong\n";
}

// Few values make ties, which the first must win. The first row has only what a reduction starts with.
foreach ([[9, 16], [9, 17], [10, 31], [11, 65], [9, 127], [2, 65536 + 3], [7001, 10]] as [$count, $length]) {
    $ofRow = fn (int $y) => array_map(fn (int $x) => $y ? (float) (($x * $x + 7 * $y) % 23) : -INF, range(1, $length));
    $rows = array_map($ofRow, range(0, $count - 1));
    $x = arrayOf(array_merge(...$rows), DType::float32)->reshape([$count, $length]);
    $columns = $x->transpose()->copy()->evaluate();
    foreach ([[1, $x], [0, $columns], [0, $x->transpose()], [1, $columns->transpose()]] as [$axis, $array]) {
        $where = "$count x $length along $axis";
        check("sum of $where", $array->sum($axis), array_map(array_sum(...), $rows));
        check("argmax of $where", $array->argmax($axis), array_map(fn ($row) => array_search(max($row), $row), $rows));
    }
}

$x = DeviceArray::arange(600_000)->astype(DType::int32)->evaluate();
$crossed = $x->reshape([2000, 300])->transpose();
[$crossed->sum(), $crossed->argmax()] === [300_000 * 599_999, 599_999] or print "all of a transposed array is wrong\n";
foreach ([-2, -1, 2, 3, 4, 5] as $step) {
    check("a step of $step", $x["::$step"] + 1, $step > 0 ? range(1, 600_000, $step) : range(600_000, 1, $step));
}

$rows = array_chunk(array_map(fn (int $i) => $i % 251, range(1, 70 * 43)), 43);
foreach ([DType::uint8, DType::int16, DType::float16, DType::float64] as $dtype) {
    $x = arrayOf(array_merge(...$rows), DType::int32)->astype($dtype)->evaluate()->reshape([70, 43]);
    check("a transposed copy of dtype $dtype", $x->transpose()->copy()->evaluate(), array_map(null, ...$rows));
}

$ints = [-2 ** 31, 2 ** 31 - 1, -7, 6, 0, 2 ** 31 - 2];
foreach ([3, -7, 2 ** 31 - 1, -2 ** 31] as $divisor) {
    $x = arrayOf($ints, DType::int32);
    check("a quotient by $divisor", $x->intdiv($divisor), array_map(fn (int $n) => intdiv($n, $divisor), $ints));
    check("a remainder by $divisor", $x % $divisor, array_map(fn (int $n) => $n % $divisor, $ints));
}

$floats = [0.3, -0.3, 0.5, -2.5, 2 ** 23 - 0.5, 2 ** 23 + 1, -2 ** 31, 2 ** 31 + 256, -2 ** 33 - 1024, 2 ** 60];
foreach ([DType::float32, DType::float64] as $dtype) {
    $x = arrayOf($floats, $dtype);
    foreach (['floor', 'ceil', 'round'] as $name) {
        check($name, $x->$name(), array_map($name, $x->toArray()));
    }
    check('a cast', $x->astype(DType::uint32), array_map(fn ($value) => (int) $value & 0xffffffff, $x->toArray()));
}
$nearHalves = array_map(fn (int $i) => 10 ** ($i % 17) + 0.5 - 10 ** ($i % 17) * intdiv($i, 17) * 1e-15, range(0, 250));
$x = arrayOf($nearHalves, DType::float64);
check('round() near a half', $x->round(), array_map(round(...), $nearHalves));
check('round() to digits', $x[':9']->round(2), array_map(fn ($value) => round($value, 2), $x[':9']->toArray()));
echo "compared\n";
?>
--EXPECT--
compared
