--TEST--
map() broadcasts, gives bool, int64 or the closure's float, and reads its captures when it is called
--CAPTURE_STDIO--
STDIN STDOUT
--FILE--
<?php

use Rindow\OpenCL\{Buffer, DeviceArray, DType, HostBuffer};

require __DIR__ . '/../support/arrays.php';

$a = arrayOf([1, 2, 3]);

showArray(arrayOf([200], DType::uint8)->map(fn (int $x) => $x * $x));
showArray($a->map(fn (int $x) => $x % 2 === 1));
showArray(floatsOf([1, 4])->map(fn (float $x, float $plus = 0.5) => sqrt($x) + $plus));
$digits = fn (int $x, int $y, int $z, bool $isNegative) => ($isNegative ? -1 : 1) * (100 * $x + 10 * $y + $z);
showArray($a->map($digits, arrayOf([[4], [5]]), 6, [false, true, false]));
showArray($a[':0']->map(fn (int $x) => $x % 2 === 1));

echo "captures\n";
$settings = new class {
    public int $offset = 1000;
    public array $list = [0, 100, 200, 300];

    public function lookUp(DeviceArray $keys, DeviceArray $table, Buffer $buffer): DeviceArray
    {
        return $keys->map(fn (int $key) => $this->offset + $this->list[$key] + $table[$key] + $buffer[$key]);
    }
};
[$table, $buffer] = [arrayOf([0, 10, 20, 30]), bufferOf([0, 1, 2, 3])];
$early = $settings->lookUp($a, $table, $buffer);
$settings->offset = 2000;
$settings->list[1] = $table[2] = 0;
$buffer->fill(queue(), HostBuffer::fromArray([0], DType::int64));
show([$early, $settings->lookUp($a, $table, $buffer)]);
failsAt(fn () => $settings->lookUp(arrayOf([1, 4, 1]), $table, $buffer)->toArray());

echo "a closure that reads the array which it is assigned to\n";
$a[':'] = $a->map(fn (int $x) => $a[$x % 3]);
show($a);

echo "ints overflow as in a kernel, and do not wrap\n";
failsAt(fn () => arrayOf([PHP_INT_MAX])->map(fn (int $x) => $x + 1)->toArray());
?>
--EXPECT--
int64 [1] [40000]
bool [3] [true,false,true]
float32 [2] [1.5,2.5]
int64 [2,3] [[146,-246,346],[156,-256,356]]
bool [0] []
captures
[[1111,1222,1333],[2010,2200,2330]]
OutOfRangeException: Index 4 is outside $this->list, whose length is 4
    at return $keys->map(fn (int $key) => $this->offset + $this->list[$key] + $table[$key] + $buffer[$key]);
a closure that reads the array which it is assigned to
[2,3,1]
ints overflow as in a kernel, and do not wrap
ArithmeticError: The result of + does not fit an int
    at failsAt(fn () => arrayOf([PHP_INT_MAX])->map(fn (int $x) => $x + 1)->toArray());
