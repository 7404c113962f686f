--TEST--
Functions that follow a reduction of columns give the bits that they give for its stored result
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

use Rindow\OpenCL\DeviceArray;

require __DIR__ . '/../support/arrays.php';

$epilogues = [
    'log' => fn (DeviceArray $sums) => $sums->log(),
    'two functions' => fn (DeviceArray $sums) => $sums->log1p()->pow($sums) + DeviceArray::arange($sums->shape()[1]),
    'a loop' => fn (DeviceArray $sums) => $sums->map(function (float $sum): float {
        for ($steps = 0; $sum > 0.5; $steps++) {
            $sum = log(1 + $sum);
        }
        return $sum + $steps;
    }),
];
foreach ($epilogues as $name => $epilogue) {
    $areSame = [];
    // Within one vector, beyond a block of lanes, and in several segments.
    foreach ([[5, 2, 7], [2, 3, 1025], [1, 20_001, 9]] as $shape) {
        $x = (DeviceArray::uniform($shape, seed: 1) * 2 / $shape[1])->evaluate();
        $areSame[] = $epilogue($x->sum(1))->readString() === $epilogue($x->sum(1)->evaluate())->readString();
    }
    echo $name, ' ';
    show($areSame);
}
?>
--EXPECT--
log [true,true,true]
two functions [true,true,true]
a loop [true,true,true]
