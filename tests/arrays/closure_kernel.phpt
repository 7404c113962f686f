--TEST--
A ClosureKernel takes DeviceArrays and their views, as arguments and as captures
--FILE--
<?php

use Rindow\OpenCL\{ClosureKernel, DeviceArray, DType, Grid};

require __DIR__ . '/../support/arrays.php';

$scale = new ClosureKernel(function (array $from, int $factor, array &$to): void {
    [$row, $column] = [Grid::index(Grid::Y), Grid::index()];
    $to[$row][$column] = $from[$row][$column] * $factor + count($from) * 1000 + count($from[0]) * 100;
});
$matrix = arrayOf([[1, 2, 3], [4, 5, 6]]);
$blank = fn (int ...$shape) => DeviceArray::zeros($shape, DType::int64);

echo "stored and lazy arrays\n";
$scale->run(queue(), [3, 2], [$matrix, 2, $out = $blank(2, 3)]);
show($out);
$reader = $out + 1;
$scale->run(queue(), [3, 2], ['to' => $out, 'from' => $matrix + 1, 'factor' => 1]);
show([$out, $reader]);

echo "views, to read and to write\n";
$canvas = $blank(4, 4);
$scale->run(queue(), [2, 3], [$matrix->transpose(), 1, $canvas['1:, ::-2']]);
show($canvas);

echo "parts of one array that share no element\n";
$halves = arrayOf([[1, 2], [3, 4]]);
$scale->run(queue(), [2, 1], [$halves[':1'], 1, $halves['1:']]);
show($halves);

echo "a capture is read at each run\n";
$weights = arrayOf([10, 20]);
$weigh = new ClosureKernel(function (array &$out) use ($weights): void {
    foreach ($weights as $index => $weight) {
        $out[$index] = $weight + 1;
    }
});
show(resultsOf($weigh, 2));
$weights[0] = 30;
show(resultsOf($weigh, 2));

echo "simulate() reads them, and does not write back\n";
$out = $blank(3, 2);
show([$scale->simulate([2, 3], [$matrix->transpose(), 1, $out]), $out, $weigh->simulate(1, [[0, 0]])]);

echo "getSource() computes nothing\n";
$before = allocationsSoFar();
$source = $scale->getSource([$matrix + 1, 1, $blank(2, 3)]);
show([str_contains($source, 'kernel void'), str_contains($source, 'factor'), allocationsSoFar() - $before]);

echo "refusals\n";
failsAt(fn () => $scale->run(queue(), [3, 2], [$matrix, 1, $matrix]));
fails(fn () => $scale->run(queue(), [2, 2], [$matrix[':, 1:'], 1, $matrix[':, :2']]));
fails(fn () => $scale->run(queue(), [3, 2], [DeviceArray::fromBuffer($matrix->buffer(), [2, 3]), 1, $matrix]));
fails(fn () => $weigh->run(queue(), 1, [$weights]));
fails(fn () => $scale->run(otherQueue(), [3, 2], [$matrix, 1, $blank(2, 3)]));
fails(fn () => $weigh->run(otherQueue(), 1, [zeroed(2)]));
failsAt(fn () => $scale->run(queue(), [3, 2], [$matrix[0], 1, $blank(2, 3)]));
failsAt(fn () => (new ClosureKernel(fn (array $to) => $to[0] = 1))->run(queue(), 1, [$weights]));
failsAt(fn () => (new ClosureKernel(fn () => $weights[0] = 1))->run(queue(), 1));
failsAt(fn () => (new ClosureKernel(fn (array &$out) => $out[0] = $weights->sum()))->run(queue(), 1, [zeroed(1)]));
?>
--EXPECT--
stored and lazy arrays
[[2302,2304,2306],[2308,2310,2312]]
[[[2302,2303,2304],[2305,2306,2307]],[[2303,2305,2307],[2309,2311,2313]]]
views, to read and to write
[[0,0,0,0],[0,3204,0,3201],[0,3205,0,3202],[0,3206,0,3203]]
parts of one array that share no element
[[1,2],[1201,1202]]
a capture is read at each run
[11,21]
[31,21]
simulate() reads them, and does not write back
[{"to":[[3201,3204],[3202,3205],[3203,3206]]},[[0,0],[0,0],[0,0]],{"out":[31,21]}]
getSource() computes nothing
[true,true,0]
refusals
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's $to must not share memory with $from, since the kernel writes it and PHP would keep the two apart; use one parameter, or a copy
    at failsAt(fn () => $scale->run(queue(), [3, 2], [$matrix, 1, $matrix]));
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's $to must not share memory with $from, since the kernel writes it and PHP would keep the two apart; use one parameter, or a copy
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's $to must not share memory with $from, since the kernel writes it and PHP would keep the two apart; use one parameter, or a copy
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's $out must not share memory with $weights, since the kernel writes it and PHP would keep the two apart; use one parameter, or a copy
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's $from must be a DeviceArray of the queue that runs it; to($queue) copies it
InvalidArgumentException: Rindow\OpenCL\ClosureKernel::run(): the closure's $weights must be a DeviceArray of the queue that runs it; to($queue) copies it
TranslationException: This is an int, which has no elements; index an array or a string
    at $to[$row][$column] = $from[$row][$column] * $factor + count($from) * 1000 + count($from[0]) * 100;
TranslationException: The kernel writes to $to, which it holds by value or has captured, so PHP would change only a copy; pass a DeviceArray or a Buffer for a parameter that is declared by reference, as in `array &$values`, or make a private array with array_fill()
    at failsAt(fn () => (new ClosureKernel(fn (array $to) => $to[0] = 1))->run(queue(), 1, [$weights]));
TranslationException: The kernel writes to $weights, which it holds by value or has captured, so PHP would change only a copy; pass a DeviceArray or a Buffer for a parameter that is declared by reference, as in `array &$values`, or make a private array with array_fill()
    at failsAt(fn () => (new ClosureKernel(fn () => $weights[0] = 1))->run(queue(), 1));
TranslationException: This is an array, which has no properties or methods in a kernel
    at failsAt(fn () => (new ClosureKernel(fn (array &$out) => $out[0] = $weights->sum()))->run(queue(), 1, [zeroed(1)]));
