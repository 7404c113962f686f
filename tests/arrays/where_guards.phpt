--TEST--
where() throws only for elements that it chooses
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

[$a, $b] = [arrayOf([6, 7, 8]), arrayOf([2, 0, 4])];
[$sound, $all] = [arrayOf([true, false, true]), arrayOf([true, true, true])];
$where = DeviceArray::where(...);

echo "each kind of error, left out and chosen\n";
$risky = [
    $a->intdiv($b),
    $a % $b,
    $a ** arrayOf([2, -1, 0]),
    $a->take(arrayOf([2, 3, -3])),
    $a->map(fn (int $x) => $x === 7 ? throw new DomainException('no sevens') : $x),
];
foreach ($risky as $operand) {
    show($where($sound, $operand, -1));
    failsAt(fn () => $where($all, $operand, -1)->toArray());
}

echo "either side, nested, and with a mask that may fail\n";
$quotients = fn () => $a->intdiv($b);
show($where($b->eq(0), -1, $quotients()));
show($where([false, false, true], $where([false, true, true], $risky[4], $quotients()), -1));
show($where($sound, $where($quotients()->gt(2), 1, 0), -1));
show($where(false, $quotients(), -1));
fails(fn () => $where($quotients()->gt(2), 1, 0)->toArray());

echo "indexes into an empty axis, which are all outside it\n";
[$none, $places] = [DeviceArray::zeros([0, 3], DType::int64), arrayOf([0, 1, 2])];
show($where(false, $none->take($places), -1));
show($where(false, $none->transpose()->take($places)->evaluate(), -1));
show($where($sound, $where(~$sound, $none[$places], -2), -1)[0]);
show($where(false, $none->takeAlong($places['None'], 0), -1));
failsAt(fn () => $where([false, true, false], $none->take($places), -1)->toArray());

echo "an array that both sides read\n";
[$whole, $part] = [$quotients(), $quotients()['::2']->copy()];
fails(fn () => $where($sound, $whole + 1, $whole)->toArray());
show($where([true, false], $part + 1, $part));

echo "views and broadcasting\n";
show($where(true, $quotients()['::2'], -1));
show($where([[true], [false], [true]], $quotients()[':, None'], [-1, -2]));
show($where(array_fill(0, 4, [true, false, true]), $risky[4], -1)->sum());
// Each mask chooses the failing element in some row, but never both in the same one.
[$upper, $lower] = [[[true, true, true], [true, false, true]], [[true, false, true], [true, true, true]]];
show($where($upper, $where($lower, $quotients()->take([0, 1, 2]), -2), -1));
$square = arrayOf([[6, 7], [8, 9]])->intdiv(arrayOf([[1, 0], [1, 1]]));
show($where([true, true, false], $square->transpose()->flatten()[':3'], -1));
fails(fn () => $where([false, false, true], $square->transpose()->flatten()[':3'], -1)->toArray());
show($where([true, false], $quotients()->take([2, 1]), -1));
fails(fn () => $where([false, true], $quotients()->take([2, 1]), -1)->toArray());

echo "an operand that was stored, or whose own operands were written\n";
$stored = $quotients()->evaluate();
$divisors = $b->copy()->evaluate();
$outdated = $a->intdiv($divisors);
$divisors[':'] = 0;
$shared = DeviceArray::fromBuffer($buffer = bufferOf([2, 0, 4]));
$ofShared = $a->intdiv($shared);
$buffer->writeArray(queue(), [0, 1, 0]);
$twice = ($quotients()->evaluate() + 1)->evaluate();
foreach ([$stored, $outdated, $ofShared, $twice] as $operand) {
    $errors = [thrownBy(fn () => $operand->toArray()), thrownBy(fn () => $where($all, $operand, -1)->toArray())];
    show([$where($sound, $operand, -1), ...array_map(get_debug_type(...), $errors)]);
}

echo "a chain that is stored in pieces\n";
$chain = $quotients();
for ($step = 0; $step < 200; $step++) {
    $chain += 1;
}
show($where($sound, $chain, -1));

echo "an error that belongs to no one element stays\n";
fails(fn () => $where($sound, $quotients()->sort(), -1)->toArray());
$stored[0] = 1;
fails(fn () => $where($sound, $stored, -1)->toArray());
?>
--EXPECT--
each kind of error, left out and chosen
[3,-1,2]
DivisionByZeroError: Division by zero
    at $a->intdiv($b),
[0,-1,0]
DivisionByZeroError: Division by zero
    at $a % $b,
[36,-1,1]
ArithmeticError: An int has no negative power; use astype() for floats first
    at $a ** arrayOf([2, -1, 0]),
[8,-1,6]
OutOfRangeException: Index 3 is outside the axis, whose length is 3
    at $a->take(arrayOf([2, 3, -3])),
[6,-1,8]
DomainException: no sevens
    at $a->map(fn (int $x) => $x === 7 ? throw new DomainException('no sevens') : $x),
either side, nested, and with a mask that may fail
[3,-1,2]
[-1,-1,8]
[1,-1,0]
[-1,-1,-1]
DivisionByZeroError: Division by zero
indexes into an empty axis, which are all outside it
[-1,-1,-1]
[-1,-1,-1]
[-2,-1,-2]
[[-1,-1,-1]]
OutOfRangeException: Index 1 is outside the axis, whose length is 0
    at failsAt(fn () => $where([false, true, false], $none->take($places), -1)->toArray());
an array that both sides read
DivisionByZeroError: Division by zero
[4,2]
views and broadcasting
[3,2]
[[3,3],[-1,-2],[2,2]]
52
[[3,-2,2],[3,-1,2]]
[6,8,-1]
DivisionByZeroError: Division by zero
[2,-1]
DivisionByZeroError: Division by zero
an operand that was stored, or whose own operands were written
[[3,-1,2],"DivisionByZeroError","DivisionByZeroError"]
[[3,-1,2],"DivisionByZeroError","DivisionByZeroError"]
[[3,-1,2],"DivisionByZeroError","DivisionByZeroError"]
[[4,-1,3],"DivisionByZeroError","DivisionByZeroError"]
a chain that is stored in pieces
[203,-1,202]
an error that belongs to no one element stays
DivisionByZeroError: Division by zero
DivisionByZeroError: Division by zero
