--TEST--
An error in the data passes through each algorithm, and names the line of its step
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/arrays.php';

$sound = arrayOf([6, 7, 8]);
$failing = fn (): DeviceArray => $sound->intdiv(arrayOf([2, 0, 4]));
$line = __LINE__ - 1;
$uses = [
    'cumsum' => fn (DeviceArray $a) => $a->cumsum(),
    'scan' => fn (DeviceArray $a) => $a->scan(fn (int $x, int $y) => $x ^ $y, 0),
    'filter' => fn (DeviceArray $a) => $a->filter($sound->gt(4)),
    'a mask' => fn (DeviceArray $a) => $sound->filter($a->gt(4)),
    'nonzero' => fn (DeviceArray $a) => $a->nonzero(),
    'sort' => fn (DeviceArray $a) => $a->sort(),
    'argsort' => fn (DeviceArray $a) => $a->argsort(),
    'topK, values' => fn (DeviceArray $a) => $a->topK(1)[0],
    'topK, indexes' => fn (DeviceArray $a) => $a->topK(1)[1],
    'unique' => fn (DeviceArray $a) => $a->unique()[1],
    'searched' => fn (DeviceArray $a) => $a->searchSorted($sound),
    'sought' => fn (DeviceArray $a) => $sound->searchSorted($a),
    'median' => fn (DeviceArray $a) => $a->median(),
    'histogram' => fn (DeviceArray $a) => $a->histogram(2, [0, 9])[0],
    'bincount' => fn (DeviceArray $a) => $a->bincount(),
    'weights' => fn (DeviceArray $a) => $sound->bincount($a),
    'grouped' => fn (DeviceArray $a) => $a->groupBy($sound, 'sum')[1],
    'keys' => fn (DeviceArray $a) => $sound->groupBy($a, 'sum')[1],
    'left factor' => fn (DeviceArray $a) => $a->matmul($sound),
    'right factor' => fn (DeviceArray $a) => $sound->matmul($a),
];
$isLost = function (Closure $use, DeviceArray $a) use ($line): bool {
    $error = thrownBy(fn () => json_encode($use($a)));
    return !$error instanceof DivisionByZeroError || $error->getLine() !== $line;
};

echo "lost from an array that is queued\n";
show(array_keys(array_filter($uses, fn (Closure $use) => $isLost($use, $failing()->evaluate()))));

echo "lost from an expression, by those that compute it as they read\n";
$fusing = array_intersect_key($uses, array_flip(['cumsum', 'filter', 'a mask', 'topK, indexes']));
show(array_keys(array_filter($fusing, fn (Closure $use) => $isLost($use, $failing()))));

echo "from the algorithm's own closure\n";
failsAt(fn () => arrayOf([1, 0])->filter(fn (int $x) => intdiv(4, $x) > 1));
failsAt(fn () => arrayOf([PHP_INT_MAX, 1])->scan(fn (int $x, int $y) => $x + $y, 0)->toArray());

echo "the queue goes on\n";
show($sound->cumsum());
?>
--EXPECT--
lost from an array that is queued
[]
lost from an expression, by those that compute it as they read
[]
from the algorithm's own closure
DivisionByZeroError: Division by zero
    at failsAt(fn () => arrayOf([1, 0])->filter(fn (int $x) => intdiv(4, $x) > 1));
ArithmeticError: The result of + does not fit an int
    at failsAt(fn () => arrayOf([PHP_INT_MAX, 1])->scan(fn (int $x, int $y) => $x + $y, 0)->toArray());
the queue goes on
[6,13,21]
