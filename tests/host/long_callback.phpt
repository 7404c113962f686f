--TEST--
A callback of a small array whose loops turn out long goes to the device, with the same results and errors
--SKIPIF--
<?php

require __DIR__ . '/../support/arrays.php';
skipUnless(!onSimulator() && !str_contains(deviceName(), 'llvmpipe'), 'loops of millions of rounds');
?>
--INI--
rindow_opencl.host_limit=auto
--FILE--
<?php

require __DIR__ . '/../support/arrays.php';

$code = <<<'PHP'
    $spin = function (int $rounds, int $divisor): int {
        for ($i = $sum = 0; $i < $rounds; $i++) {
            $sum += $i & 3;
        }
        return intdiv($sum, $divisor);
    };
    show(arrayOf([4, ROUNDS, 8])->map($spin, 3));
    failsAt(fn () => arrayOf([4, ROUNDS, 8])->map($spin, arrayOf([1, 0, 1]))->toArray());
    PHP;
foreach ([100, 100_000_000] as $rounds) {
    [$output, $builds] = tracedBuilds("const ROUNDS = $rounds;\n$code", 'auto');
    echo $output, 'builds: ', json_encode($builds > 0), "\n";
}
?>
--EXPECT--
[2,50,4]
DivisionByZeroError: Division by zero
    at return intdiv($sum, $divisor); (exit 0)
builds: false
[2,50000000,4]
DivisionByZeroError: Division by zero
    at return intdiv($sum, $divisor); (exit 0)
builds: true
