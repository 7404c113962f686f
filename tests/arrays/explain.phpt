--TEST--
explain() gives the kernels that would compute an array, and why each result is stored
--INI--
rindow_opencl.host_limit=0
--FILE--
<?php

use Rindow\OpenCL\{DeviceArray, DType};

require __DIR__ . '/../support/arrays.php';

$stored = fn (int ...$shape) => DeviceArray::ones($shape, DType::float32)->evaluate();
[$x, $weights, $bias, $points] = [$stored(600, 100), $stored(100, 70), $stored(70), $stored(300, 3)];
$outline = function (string $label, DeviceArray $array): void {
    preg_match_all('/^kernel \d+: (.*) over|, since (?!it is asked)(.*)/m', $array->explain(), $lines);
    echo "$label: ", implode('; ', array_map(fn ($kind, $why) => $kind ?: "($why)", $lines[1], $lines[2])), "\n";
};

$before = allocationsSoFar();
$softmax = (fn () => ($e = ($x - $x->max(1, true))->exp()) / $e->sum(1, true))();
echo $softmax->explain();
var_dump(str_contains($softmax->explain(source: true), 'KERNEL(reduce_rows)'), allocationsSoFar() === $before);
echo $x->explain();

$outline('normalised', ($x - $x->mean(1, true)) / $x->std(1, true));
$outline('two of one input', $x->max(0) - $x->min(0));
$outline('a layer', (($x * 2)->matmul($weights) + $bias)->tanh());
$outline('the nearest', ($bias - $x->matmul($weights))->argmin(1));
$outline('all pairs', ($points[':, None'] - $points)->norm(2)->min(1));
$outline('a costly row', $x * $x[0]->sin()->exp()->tanh());
$outline('picked', ($x + 1)->take([3, 5], 0));
$outline('joined', DeviceArray::concat([$x + 1, $x * 2]));
$hidden = $x->matmul($weights)->maximum(0);
$outline('kept in a variable', $hidden->sum(0));
$costly = $x->sin()->exp()->tanh()->cos();
$outline('a batch of it', $costly[':10']->sum(0));
foreach ([1_000_000, 100_000_000] as $count) {
    $noise = DeviceArray::uniform([$count / 4, 4], seed: 1, dtype: DType::float32);
    $outline("$count random numbers", ($noise * $noise)->sum(0));
}

// Explaining has changed nothing.
var_dump(abs($softmax[599][99] - 0.01) < 1e-8);
?>
--EXPECT--
kernel 1: reductions by row over [600, 100]
  reads #1 float32 [600, 100]
  computes Max, Subtract, Exp, Sum, Divide
  stores #2 float32 [600, 100], since it is asked for
  launches reduce_rows
bool(true)
bool(true)
no kernel: the array is stored
normalised: reductions by row
two of one input: reduction
a layer: matmul
the nearest: matmul and reduction
all pairs: reduction
a costly row: elementwise; (computing it at each read would cost more); elementwise
picked: elementwise; (it is read by index); elementwise
joined: join
kept in a variable: matmul; (the program can ask for it again); reduction
a batch of it: elementwise; (the program can ask for it again); reduction
1000000 random numbers: elementwise; (the program can ask for it again); reduction
100000000 random numbers: reduction
bool(true)
