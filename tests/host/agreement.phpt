--TEST--
The host gives the device's ints, indexes, random numbers and errors, with any instructions, and with or without a BLAS
--SKIPIF--
<?php

require __DIR__ . '/../support/arrays.php';
skipUnless(!onSimulator(), 'speed for arrays of several blocks');
?>
--FILE--
<?php

require __DIR__ . '/../support/array_cases.php';

[$expected, $builds] = runArrayCases(['host_limit' => 0]);
show(['the device builds' => $builds > 30]);
show(['threw' => array_filter($expected['exact'] + $expected['inexact'], is_string(...))]);
echo implode("\n", $expected['failing']), "\n";

$isNear = fn (array $one, array $other) => count($one) === count($other)
    && max(array_map(fn ($a, $b) => abs($a - $b) / max(1, abs($a)), $one, $other)) < 1e-5;
$sides = [
    'the host' => [['host_limit' => '1G'], []],
    'no AVX2' => [['host_limit' => '1G'], ['RINDOW_OPENCL_SIMD' => '0']],
    'no BLAS' => [['host_limit' => '1G', 'blas_library' => 'none'], []],
    'neither' => [['host_limit' => '1G', 'blas_library' => 'none'], ['RINDOW_OPENCL_SIMD' => '0']],
    'both sides' => [['host_limit' => 500], []],
];
foreach ($sides as $side => [$settings, $environment]) {
    [$outcomes, $builds] = runArrayCases($settings, $environment);
    $differences = [];
    foreach ($outcomes as $kind => $cases) {
        foreach ($cases as $name => $outcome) {
            $wanted = $expected[$kind][$name];
            if ($outcome !== $wanted && !($kind === 'inexact' && is_array($outcome) && $isNear($wanted, $outcome))) {
                $differences[] = is_string($outcome) ? "$name: $outcome" : $name;
            }
        }
    }
    echo "$side: ";
    show(['builds' => $builds > 0, 'differences' => $differences]);
}
?>
--EXPECTF--
{"the device builds":true}
{"threw":[]}
DivisionByZeroError at line %d: Division by zero
ArithmeticError at line %d: An int has no negative power; use astype() for floats first
OutOfRangeException at line %d: Index 1211 is outside the axis, whose length is 1211
InvalidArgumentException at line %d: An element of the int64 array must fit uint16, but is -1
OutOfRangeException at line %d: Index 1211 is outside the axis, whose length is 1211
InvalidArgumentException at line %d: %s: the array must hold ints from 0 up to 2^40, but holds -1
DivisionByZeroError at line %d: Division by zero
ArithmeticError at line %d: The result of + does not fit an int
OutOfRangeException at line %d: Index 1210 is outside $list, whose length is 1210
DomainException at line %d: no
DivisionByZeroError at line %d: Modulo by zero
the host: {"builds":false,"differences":[]}
no AVX2: {"builds":false,"differences":[]}
no BLAS: {"builds":false,"differences":[]}
neither: {"builds":false,"differences":[]}
both sides: {"builds":true,"differences":[]}
