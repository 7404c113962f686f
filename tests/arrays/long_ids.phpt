--TEST--
An inferred dtype never rounds an id
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$refuses = function (callable $call): void {
    ob_start();
    fails($call);
    echo preg_replace('/float(32|64)/', '<float>', ob_get_clean());
};
$id = 2 ** 53 + 1;
$refuses(fn () => arrayOf([$id, 1.5]));
$refuses(fn () => arrayOf([[1.5], ["-$id"]]));
$refuses(fn () => arrayOf([0.5, PHP_INT_MAX]));
$refuses(fn () => arrayOf(['1', '9223372036854775808']));
$refuses(fn () => arrayOf([1, 2]) + [$id, 0.5]);
$refuses(fn () => arrayOf([1], DType::uint64)->eq('18446744073709551615'));
$refuses(fn () => DeviceArray::stack([[$id], [0.5]]));
$refuses(fn () => DeviceArray::concat([floatsOf([0.5]), [2 ** 24 + 1]]));
$refuses(fn () => DeviceArray::where([true], [$id], 0.5));
$joined = DeviceArray::concat([arrayOf([1, $id]), floatsOf([0.5])]);
$refuses(fn () => $joined->toArray());

echo "what is exact, or has a dtype\n";
show(arrayOf([2 ** 60, 0.5, '12', '1e3'])->toArray() === [2.0 ** 60, 0.5, 12.0, 1000.0]);
show(DeviceArray::concat([arrayOf([1, -2 ** 60]), floatsOf([0.5])])->toArray() === [1.0, -2.0 ** 60, 0.5]);
show(floatsOf([$id, 0.5])[0] === 2.0 ** 53);
show(arrayOf([$id, 2.0], DType::int64));
show(arrayOf([2 ** 60, 2 ** 60 + 1], DType::uint64)->searchSorted([-1, 2 ** 60 + 1]));
?>
--EXPECT--
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) must not have the int 9007199254740993 beside floats, since <float> would round it; keep ids in an array of their own, or cast it to a float
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) must not have the int -9007199254740993 beside floats, since <float> would round it; keep ids in an array of their own, or cast it to a float
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) must not have the int 9223372036854775807 beside floats, since <float> would round it; keep ids in an array of their own, or cast it to a float
InvalidArgumentException: Rindow\OpenCL\DeviceArray::fromArray(): Argument #1 ($values) at [1] must fit int64, but is "9223372036854775808"; give fromArray() a dtype, such as DType::uint64
InvalidArgumentException: the operand must not have the int 9007199254740993 beside floats, since <float> would round it; keep ids in an array of their own, or cast it to a float
InvalidArgumentException: Rindow\OpenCL\DeviceArray::eq(): Argument #1 ($other) must fit int64, but is "18446744073709551615"; give fromArray() a dtype, such as DType::uint64
InvalidArgumentException: Rindow\OpenCL\DeviceArray::stack(): Argument #1 ($arrays) must not have the int 9007199254740993 beside floats, since <float> would round it; keep ids in an array of their own, or cast it to a float
InvalidArgumentException: Rindow\OpenCL\DeviceArray::concat(): Argument #1 ($arrays) must not have the int 16777217 beside floats, since <float> would round it; keep ids in an array of their own, or cast it to a float
InvalidArgumentException: Rindow\OpenCL\DeviceArray::where(): Argument #2 ($then) must not have the int 9007199254740993 beside floats, since <float> would round it; keep ids in an array of their own, or cast it to a float
InvalidArgumentException: An element of the int64 array must fit <float>, but is 9007199254740993
what is exact, or has a dtype
true
true
true
[9007199254740993,2]
[0,1]
