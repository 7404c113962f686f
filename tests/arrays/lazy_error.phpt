--TEST--
An error in the data names the line of its step, and comes at each read until all is overwritten
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/arrays.php';

[$a, $divisors] = [arrayOf([6, 7, 8]), arrayOf([2, 0, 4])];
$quotients = $a->intdiv($divisors);
$fused = $a->intdiv($divisors) + 1;
echo "nothing yet\n";
failsAt(fn () => $quotients->toArray());
failsAt(fn () => $fused->toArray());

echo "every way to read it, or what comes from it\n";
$file = scratchDirectory() . '/older.npy';
file_put_contents($file, 'older');
$reads = [
    'again' => fn () => $quotients->toArray(),
    'a sound element' => fn () => $quotients[0],
    'bytes' => fn () => $quotients->readString(),
    'foreach' => fn () => [...$quotients],
    'a sum' => fn () => $quotients->sum(),
    'a step' => fn () => ($quotients + 1)->toArray(),
    'a clone' => fn () => (clone $quotients)->toArray(),
    'joined' => fn () => DeviceArray::concat([$a, $quotients])->toArray(),
    'buffer()' => fn () => $quotients->buffer(),
    'to()' => fn () => $quotients->to(otherQueue()),
    'save()' => fn () => $quotients->save($file),
];
$line = thrownBy($reads['again'])->getLine();
$throwsTheSame = fn ($read) => ($error = thrownBy($read)) instanceof DivisionByZeroError && $error->getLine() === $line;
show([array_keys(array_map($throwsTheSame, $reads), false), file_get_contents($file), $quotients->shape()]);

echo "other arrays, and the queue, know nothing of it\n";
$unread = $a->intdiv($divisors)->evaluate();
show([$a + 1, $a->sum(), $divisors]);
fails(fn () => queue()->finish());
fails(fn () => $unread->toArray());
$neverRead = $a->intdiv($divisors)->evaluate();

echo "the operands are those of the step\n";
$pending = $a->intdiv($divisors);
$divisors[1] = 1;
fails(fn () => $pending->toArray());
show($a->intdiv($divisors));

echo "an assignment that fails leaves its target\n";
$target = arrayOf([1, 2, 3]);
failsAt(fn () => $target[':'] = $quotients);
failsAt(fn () => $target[':'] = $a->intdiv(arrayOf([1, 1, 0])));
failsAt(fn () => $target[arrayOf([0, 3])] = 9);
show($target);

echo "overwritten in part, and then wholly\n";
$derived = $quotients + 1;
$quotients['1:'] = 0;
fails(fn () => $quotients->toArray());
$quotients[':'] = $a;
show($quotients);
fails(fn () => $derived->toArray());

echo "indexes, powers and closures\n";
$picked = $a[arrayOf([0, -4])];
$powers = $a ** arrayOf([1, -1, 1]);
$checked = $a->map(function (int $number): int {
    return $number === 7 ? throw new DomainException('no sevens') : $number;
});
failsAt(fn () => $picked->toArray());
failsAt(fn () => $powers->toArray());
failsAt(fn () => $checked->toArray());

echo "two steps in one kernel, and one kernel for two lines\n";
foreach ([[[0, 1, 1], [1, 1, 1]], [[1, 1, 1], [0, 1, 1]]] as [$first, $second]) {
    $inner = $a->intdiv(arrayOf($first));
    $outer = $inner->intdiv(arrayOf($second));
    failsAt(fn () => $outer->toArray());
}
?>
--EXPECT--
nothing yet
DivisionByZeroError: Division by zero
    at $quotients = $a->intdiv($divisors);
DivisionByZeroError: Division by zero
    at $fused = $a->intdiv($divisors) + 1;
every way to read it, or what comes from it
[[],"older",[3]]
other arrays, and the queue, know nothing of it
[[7,8,9],21,[2,0,4]]
nothing was thrown
DivisionByZeroError: Division by zero
the operands are those of the step
DivisionByZeroError: Division by zero
[3,7,2]
an assignment that fails leaves its target
DivisionByZeroError: Division by zero
    at $quotients = $a->intdiv($divisors);
DivisionByZeroError: Division by zero
    at failsAt(fn () => $target[':'] = $a->intdiv(arrayOf([1, 1, 0])));
OutOfRangeException: Index 3 is outside the axis, whose length is 3
    at failsAt(fn () => $target[arrayOf([0, 3])] = 9);
[1,2,3]
overwritten in part, and then wholly
DivisionByZeroError: Division by zero
[6,7,8]
DivisionByZeroError: Division by zero
indexes, powers and closures
OutOfRangeException: Index -4 is outside the axis, whose length is 3
    at $picked = $a[arrayOf([0, -4])];
ArithmeticError: An int has no negative power; use astype() for floats first
    at $powers = $a ** arrayOf([1, -1, 1]);
DomainException: no sevens
    at return $number === 7 ? throw new DomainException('no sevens') : $number;
two steps in one kernel, and one kernel for two lines
DivisionByZeroError: Division by zero
    at $inner = $a->intdiv(arrayOf($first));
DivisionByZeroError: Division by zero
    at $outer = $inner->intdiv(arrayOf($second));
