--TEST--
HostBuffer refuses bad indexes and values that do not fit, and keeps its contents
--FILE--
<?php

use Rindow\OpenCL\{DType, HostBuffer};

require __DIR__ . '/../support/classic.php';

$buffer = ints(1, 2);

echo "indexes\n";
fails(fn () => $buffer[2]);
fails(fn () => $buffer[-1]);
fails(fn () => $buffer[PHP_INT_MIN] = 0);
fails(fn () => $buffer['first']);
fails(fn () => $buffer[0.5]);
fails(fn () => $buffer[] = 3);
fails(function () use ($buffer) {
    unset($buffer[0]);
});

echo "values\n";
foreach ([1.5, NAN, INF, '3', null, [3], new stdClass()] as $value) {
    fails(fn () => $buffer[0] = $value);
}
show($buffer->toArray());

echo "one beyond each limit\n";
$beyond = [
    'bool' => [2],
    'int8' => [-129, 128],
    'uint8' => [-1, 256],
    'int16' => [-32769, 32768],
    'uint16' => [-1, 65536],
    'int32' => [-2147483649, 2147483648],
    'uint32' => [-1, 4294967296],
    'int64' => [2.0 ** 63],
    'uint64' => [-1.0, 2.0 ** 64],
    'float16' => [65520],
    'float32' => [1e39],
];
foreach ($beyond as $name => $values) {
    $buffer = new HostBuffer(1, constant(DType::class . "::$name"));
    foreach ($values as $value) {
        fails(fn () => $buffer[0] = $value);
    }
}
?>
--EXPECT--
indexes
OutOfRangeException: A HostBuffer index must be from 0 to 1, but is 2
OutOfRangeException: A HostBuffer index must be from 0 to 1, but is -1
OutOfRangeException: A HostBuffer index must be from 0 to 1, but is -9223372036854775808
TypeError: A HostBuffer index must be of type int, string given
TypeError: A HostBuffer index must be of type int, float given
TypeError: A HostBuffer index must be of type int, null given
LogicException: A HostBuffer element cannot be unset: the size is fixed
values
InvalidArgumentException: HostBuffer element 0 must fit int32, but is 1.5
InvalidArgumentException: HostBuffer element 0 must fit int32, but is NAN
InvalidArgumentException: HostBuffer element 0 must fit int32, but is INF
TypeError: HostBuffer element 0 must be a number, string given
TypeError: HostBuffer element 0 must be a number, null given
TypeError: HostBuffer element 0 must be a number, array given
TypeError: HostBuffer element 0 must be a number, stdClass given
[1,2]
one beyond each limit
InvalidArgumentException: HostBuffer element 0 must fit bool, but is 2
InvalidArgumentException: HostBuffer element 0 must fit int8, but is -129
InvalidArgumentException: HostBuffer element 0 must fit int8, but is 128
InvalidArgumentException: HostBuffer element 0 must fit uint8, but is -1
InvalidArgumentException: HostBuffer element 0 must fit uint8, but is 256
InvalidArgumentException: HostBuffer element 0 must fit int16, but is -32769
InvalidArgumentException: HostBuffer element 0 must fit int16, but is 32768
InvalidArgumentException: HostBuffer element 0 must fit uint16, but is -1
InvalidArgumentException: HostBuffer element 0 must fit uint16, but is 65536
InvalidArgumentException: HostBuffer element 0 must fit int32, but is -2147483649
InvalidArgumentException: HostBuffer element 0 must fit int32, but is 2147483648
InvalidArgumentException: HostBuffer element 0 must fit uint32, but is -1
InvalidArgumentException: HostBuffer element 0 must fit uint32, but is 4294967296
InvalidArgumentException: HostBuffer element 0 must fit int64, but is 9.2233720368548E+18
InvalidArgumentException: HostBuffer element 0 must fit uint64, but is -1
InvalidArgumentException: HostBuffer element 0 must fit uint64, but is 1.844674407371E+19
InvalidArgumentException: HostBuffer element 0 must fit float16, but is 65520
InvalidArgumentException: HostBuffer element 0 must fit float32, but is 1.0E+39
