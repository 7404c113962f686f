--TEST--
A callback's loop gives PHP's results and errors when its rounds run side by side
--SKIPIF--
<?php

require __DIR__ . '/../support/features.php';
isPlainCpu() or exit('skip ' . deviceName() . ' does not get the kernels of a CPU');
?>
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

use Rindow\OpenCL\DType;

require __DIR__ . '/../support/arrays.php';

$numbers = array_map(fn (int $i) => $i * 37 % 601 / 4 - 10.0, range(0, 602));
$x = arrayOf($numbers, DType::float64);
$callbacks = [
    'uneven' => function (float $c) {
        for ([$a, $b, $rounds] = [0.0, 1.0, 0]; $rounds < 500 && $a < $c * $c; $rounds++) {
            [$a, $b] = [$b, $a + 0.5 * $b];
        }
        return $rounds + $a;
    },
    'many exits' => function (float $c) {
        if ($c < 0) {
            return -1.0;
        }
        for ($step = sqrt($c) + 1, $sum = 0.0; $sum < 100;) {
            $sum += $step;
            if ($sum > 30 && $sum < 32) {
                continue;
            }
            if ($sum > 50 && $sum < 53) {
                return $c;
            }
            $sum += match ((int) floor($step)) {
                1 => 0.5,
                2, 3 => 0.25,
                5 => 2.0,
                default => 1.0 / $step,
            };
        }
        return $sum;
    },
];
foreach ($callbacks as $name => $callback) {
    $expected = array_map($callback, $numbers);
    $maxima = array_map(max(...), array_chunk($expected, 67));
    var_dump($x->map($callback)->toArray() === $expected);
    var_dump($x->reshape([9, 67])->map($callback)->max(1)->toArray() === $maxima);
}
try {
    $x->map(function (float $c) {
        for ($sum = 0.0, $i = 0; $i < 100; $i++) {
            $sum += 1 / ($c + $i - 200);
        }
        return $sum;
    })->toArray();
} catch (DivisionByZeroError $error) {
    echo $error->getMessage(), "\n";
}
?>
--EXPECTF--
bool(true)
bool(true)
bool(true)
bool(true)
Division by zero%S
