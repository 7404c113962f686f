--TEST--
Comparing an array, or using it as a number or a condition, throws and names what to use
--FILE--
<?php

use Rindow\OpenCL\DType;

require __DIR__ . '/../support/arrays.php';

[$a, $same, $mask] = [arrayOf([1, 2, 3]), arrayOf([1, 2, 3]), arrayOf([false, false])];

$uses = [
    '==' => fn () => $a == $same,
    '!=' => fn () => $a != $same,
    '<' => fn () => $a < $same,
    '> a number' => fn () => $a > 1,
    'a number <=' => fn () => 1.5 <= $a,
    '<=>' => fn () => $a <=> $same,
    '== a list' => fn () => $a == [1, 2, 3],
    'max()' => fn () => max($a, $same),
    'in_array()' => fn () => in_array($a, [$same]),
    '(int)' => fn () => (int) $a,
    '(float)' => fn () => (float) $a,
    'intval()' => fn () => intval($a),
    'if' => fn () => $mask ? 1 : 0,
    '!' => fn () => !$mask,
    '&&' => fn () => $mask && $a,
    'xor' => fn () => $mask xor $a,
    '(bool)' => fn () => (bool) $mask,
];
$byMessage = [];
foreach ($uses as $name => $use) {
    $error = thrownBy($use);
    $byMessage[$error ? $error::class . ": {$error->getMessage()}" : 'nothing was thrown'][] = $name;
}
foreach ($byMessage as $message => $names) {
    echo implode(', ', $names), "\n    $message\n";
}

echo "identity, and the test for null, are PHP's\n";
show([$a === $same, $a === $a, $a !== null, (bool) $a, in_array($a, [$same, $a], true)]);

echo "equals()\n";
show([$a->equals($same), $a->equals([1, 2, 3]), $a->equals([1, 2, 4]), $a->equals([[1, 2, 3]]), $a->equals([1])]);

echo "PHPUnit compares what an array cast gives\n";
show((array) $a);
show([(array) $a == (array) $same, (array) $a == (array) arrayOf([1, 2, 4])]);
show([(array) $a == (array) arrayOf([1, 2, 3], DType::int32), (array) $a == (array) $a->reshape([3, 1])]);
?>
--EXPECT--
==, !=, <, > a number, a number <=, <=>, == a list, max(), in_array()
    LogicException: A DeviceArray cannot be compared with an operator. eq(), gt() and their like compare each element, any() and all() test such a result, and equals() compares whole arrays
(int), (float), intval()
    LogicException: A DeviceArray is no number. eq(), gt() and their like compare each element, any() and all() test such a result, and equals() compares whole arrays
if, !, &&, xor, (bool)
    LogicException: A DeviceArray of bools is no condition; masks take ~, & and | in place of !, && and ||. eq(), gt() and their like compare each element, any() and all() test such a result, and equals() compares whole arrays
identity, and the test for null, are PHP's
[false,true,true,true,true]
equals()
[true,true,false,false,false]
PHPUnit compares what an array cast gives
{"shape":[3],"dtype":"int64","values":[1,2,3]}
[true,false]
[false,false]
