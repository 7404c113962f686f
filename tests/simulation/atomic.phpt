--TEST--
Atomic changes an element and returns the old value, also in plain PHP
--FILE--
<?php

use Rindow\OpenCL\Atomic;

require __DIR__ . '/../support/common.php';

function change(string $method, mixed $element, mixed ...$arguments): void
{
    $array = [$element];
    $old = Atomic::$method($array[0], ...$arguments);
    echo $method, ' ', var_export($old, true), ' => ', var_export($array[0], true), "\n";
}

change('add', 1, 2);
change('add', 1.5, 2);
change('add', PHP_INT_MAX, 2);
change('min', 3, 2);
change('min', 3, 4);
change('min', 3.0, NAN);
change('max', NAN, 3.0);
change('max', PHP_INT_MAX - 1, PHP_INT_MAX);
change('and', 12, 10);
change('or', 12, 10);
change('xor', 12, 10);
change('exchange', 1.0, 2.5);
change('compareExchange', 1.0, 1, 2.0);
change('compareExchange', -0.0, 0.0, 2.0);
change('compareExchange', NAN, NAN, 2.0);
change('compareExchange', 1, expected: 2, value: 3);

fails(fn () => change('add', null, 1));
fails(fn () => change('add', '1', 1));
fails(fn () => change('add', 1, []));
fails(fn () => change('or', 1.0, 1));
$typed = new class {
    public int $count = 1;
};
fails(fn () => Atomic::add($typed->count, 1e30));
show($typed->count);
?>
--EXPECT--
add 1 => 3
add 1.5 => 3.5
add 9223372036854775807 => -9223372036854775807
min 3 => 2
min 3 => 3
min 3.0 => 3.0
max NAN => NAN
max 9223372036854775806 => 9223372036854775807
and 12 => 8
or 12 => 14
xor 12 => 6
exchange 1.0 => 2.5
compareExchange 1.0 => 2.0
compareExchange -0.0 => 2.0
compareExchange NAN => NAN
compareExchange 1 => 1
TypeError: Rindow\OpenCL\Atomic::add(): Argument #1 ($element) must be of type int|float, null given
TypeError: Rindow\OpenCL\Atomic::add(): Argument #1 ($element) must be of type int|float, string given
TypeError: Rindow\OpenCL\Atomic::add(): Argument #2 ($value) must be of type int|float, array given
TypeError: Rindow\OpenCL\Atomic::or(): Argument #1 ($element) must be of type int, float given
TypeError: Cannot assign float to reference held by property class@anonymous::$count of type int
1
