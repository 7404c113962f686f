<?php

// What the extension must infer, and the mistakes that PHPStan must still find. tools/lint analyses this file.

declare(strict_types=1);

namespace Rindow\OpenCL\PHPStan\Tests;

use Rindow\OpenCL\{ClosureKernel, DeviceArray, DeviceList, Grid, OpenCL};

use function PHPStan\Testing\assertType;

function operators(DeviceArray $a, DeviceArray $b): void
{
    assertType(DeviceArray::class, ($a + $b - 1) * 2.5 / [1, 2]);
    assertType(DeviceArray::class, 2 ** $a % 3);
    assertType(DeviceArray::class, $a & $b | $a ^ 1);
    assertType(DeviceArray::class, $a << 1 >> $b);
    assertType(DeviceArray::class, -$a);
    assertType(DeviceArray::class, ~$a);
    $a += 1;
    assertType(DeviceArray::class, $a);
    $a[0] += 1;
    $a['1:'] = $b['1:'] * 2;
    assertType(DeviceArray::class, $a);
}

function results(DeviceArray $a, DeviceList $devices): int
{
    assertType(DeviceArray::class, $a['1:, 0']);
    assertType(DeviceArray::class, $a[$a->gt(0)]);
    assertType(DeviceArray::class, $a[[0, 2]]);
    assertType('float', $a->mean());
    assertType(DeviceArray::class, $a->sum(0, keepDims: true));
    echo $a->sum(1)->max(), $a[0][1] + 1, ($a[0] * 2)->sum(), implode(' ', $a->toArray());
    foreach ($a as $row) {
        echo $row->sum(), round($row);
    }
    return strlen($devices->getInfo(0, OpenCL::CL_DEVICE_NAME));
}

function kernel(): ClosureKernel
{
    return new ClosureKernel(function (float $factor, array $from, array &$to, int $column = 0): void {
        assertType('float', $factor);
        $to[Grid::index()] += $factor * sqrt($from[Grid::index()][$column]);
    });
}

function mistakes(DeviceArray $a): void
{
    $sum = $a + 'text'; // @phpstan-ignore binaryOp.invalid
    $product = $a * null; // @phpstan-ignore binaryOp.invalid
    ($a + 1)->summ(); // @phpstan-ignore method.notFound
    $a[0]->summ(); // @phpstan-ignore method.notFound
    echo strlen($a->sum()); // @phpstan-ignore argument.type
}
