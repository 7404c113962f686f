<?php

// The two examples of the README: arrays on the device, and a kernel written in PHP.

declare(strict_types=1);

use Rindow\OpenCL\{ClosureKernel, DeviceArray, DType, Grid};

$prices = DeviceArray::fromArray([80.0, 120.0, 95.5, 250.0]);
$gross = $prices * 1.2;
$high = $gross->filter(fn (float $price) => $price > 100);
printf("%d prices over 100 add up to %.2f\n", count($high), $high->sum());

$collatz = new ClosureKernel(function (array &$steps): void {
    $i = Grid::index();   // the closure runs for every $i at once
    for ($n = $i + 1; $n > 1; $steps[$i]++) {
        $n = $n % 2 === 0 ? intdiv($n, 2) : 3 * $n + 1;
    }
});
$steps = DeviceArray::zeros(1000, DType::int32);
$collatz->run($steps->queue(), 1000, [$steps]);
printf("%d takes the most steps to reach 1\n", $steps->argmax() + 1);
