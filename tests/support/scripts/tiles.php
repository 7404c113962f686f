<?php

// Products and views at the edges of the device's tiles, against the host. The elements are small whole numbers, so
// every sum is exact.

use Rindow\OpenCL\{DeviceArray, DType};

function wholeNumbers(array $shape, int $dtype): DeviceArray
{
    static $seed = 0;
    return DeviceArray::randomInt($shape, -3, 3, seed: ++$seed)->astype($dtype)->evaluate();
}

function compareSides(string $name, Closure $work): void
{
    ini_set('rindow_opencl.host_limit', '0');
    $onDevice = $work()->evaluate();
    ini_set('rindow_opencl.host_limit', '1G');
    if (!$onDevice->equals($work())) {
        echo "$name differs\n";
    }
}

/** @param list<array{int, int, int, int}> $sizes matrices, rows, depth and columns */
function compareProducts(array $sizes, int $dtype): void
{
    foreach ($sizes as [$matrices, $rows, $depth, $columns]) {
        ini_set('rindow_opencl.host_limit', '1G');
        $name = "$matrices of $rows × $depth × $columns in dtype $dtype";
        [$a, $b] = [wholeNumbers([$matrices, $rows, $depth], $dtype), wholeNumbers([$depth, $columns], $dtype)];
        $turn = fn (DeviceArray $x) => $x->transpose($x->ndim() === 3 ? [0, 2, 1] : [1, 0]);
        [$turnedA, $turnedB] = [$turn($turn($a)->copy()->evaluate()), $turn($turn($b)->copy()->evaluate())];
        compareSides($name, fn () => $a->matmul($b));
        compareSides("$name, turned", fn () => $turnedA->matmul($turnedB) * 2 - $b[0]);
        compareSides("$name, fused", fn () => ($a['..., ::-1'] + 1)->matmul($turnedB)->argmax(-1));
        $interleaved = $a->transpose([1, 2, 0])->copy()->evaluate()->transpose([2, 0, 1]);
        $matrices > 1 and compareSides("$name, interleaved", fn () => $interleaved->matmul($b));
        $squares = fn () => $a->map(fn ($x) => $x * $x)->astype($dtype);
        compareSides("$name, packed", fn () => $squares()['..., ::-1']->matmul($b)->max(-1));
    }
}

/** @param list<list<int>> $shapes of three axes, each to be multiplied by itself */
function compareSquares(array $shapes, int $dtype, bool $onlyDeep = false): void
{
    foreach ($shapes as $shape) {
        ini_set('rindow_opencl.host_limit', '1G');
        $name = json_encode($shape) . " in dtype $dtype";
        $a = wholeNumbers($shape, $dtype);
        $turned = $a->transpose([0, 2, 1]);
        $onlyDeep or compareSides("$name, by its rows", fn () => $a->matmul($turned) - $a[':, :, :1']);
        compareSides("$name, by its columns", fn () => $turned->matmul($a));
    }
}

/** @param list<list<int>> $shapes of three axes */
function compareViews(array $shapes, int $dtype): void
{
    foreach ($shapes as $shape) {
        ini_set('rindow_opencl.host_limit', '1G');
        $name = json_encode($shape) . " in dtype $dtype";
        $a = wholeNumbers($shape, $dtype);
        foreach ([[0, 2, 1], [2, 1, 0], [1, 2, 0], [1, 0, 2]] as $order) {
            $turned = $a->transpose($order);
            compareSides("$name by " . json_encode($order), fn () => $turned + $turned[0]);
            compareSides("$name, copied by " . json_encode($order), fn () => $turned->copy());
            foreach ([0, 1, 2] as $axis) {
                $reduced = fn () => $turned->argmax($axis) + $turned->max($axis);
                compareSides("$name, reduced along $axis by " . json_encode($order), $reduced);
            }
            compareSides("$name, written by " . json_encode($order), function () use ($turned, $order, $shape, $dtype) {
                $target = DeviceArray::zeros($shape, $dtype);
                $target->transpose($order)['::-1'] = $turned->copy()->evaluate();
                return $target;
            });
        }
        compareSides("$name, sliced", fn () => $a[':, 1:, :-1'] - $a[':, :-1, 1:']);
        compareSides("$name, joined", fn () => DeviceArray::concat([$a, $a * 2, $a['..., :1']], -1));
        $parts = [$a[':, 1:'], $a[':, ::-2'], $a[':, :1'] + 1, $a, $a['::-1, :2'], $a[':, 2:']];
        compareSides("$name, joined from many", fn () => DeviceArray::concat($parts, 1));
    }
}
