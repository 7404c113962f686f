<?php

// What the extension must infer, and the mistakes that PHPStan must still find. tools/lint analyses this file.

declare(strict_types=1);

namespace Rindow\OpenCL\PHPStan\Tests;

use Rindow\OpenCL\{ClosureKernel, DeviceArray, DeviceList, DType, Grid, OpenCL};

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
    assertType('(array{float, float}|float)', $a->mean());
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

/** @param list<int> $list */
function misplacedArguments(DeviceArray $a, array $list, int $rows, int $columns, int $dtype, int $seed): void
{
    DeviceArray::zeros(3, 4); // @phpstan-ignore rindowOpenCL.separateLengths
    DeviceArray::ones($rows, $columns); // @phpstan-ignore rindowOpenCL.separateLengths
    DeviceArray::ones(2, count($list)); // @phpstan-ignore rindowOpenCL.separateLengths
    DeviceArray::zeros($rows, $rows + 1); // @phpstan-ignore rindowOpenCL.separateLengths
    DeviceArray::full(3, 4, 7); // @phpstan-ignore rindowOpenCL.separateLengths
    DeviceArray::uniform($rows, $columns); // @phpstan-ignore rindowOpenCL.separateLengths
    DeviceArray::normal(0, 1, 12); // @phpstan-ignore rindowOpenCL.separateLengths

    DeviceArray::uniform([3, 4], DType::float32); // @phpstan-ignore rindowOpenCL.misplacedDType
    DeviceArray::normal(3, seed: $dtype); // @phpstan-ignore rindowOpenCL.misplacedDType
    DeviceArray::randomInt(3, 0, 9, $a->dtype()); // @phpstan-ignore rindowOpenCL.misplacedDType
    DeviceArray::arange(10, DType::int32); // @phpstan-ignore rindowOpenCL.misplacedDType
    DeviceArray::full(3, DType::int32); // @phpstan-ignore rindowOpenCL.misplacedDType

    DeviceArray::zeros([$rows, $columns], DType::int32);
    DeviceArray::zeros($rows, $dtype);
    DeviceArray::ones(3, $a->dtype());
    DeviceArray::full(3, $columns);
    DeviceArray::uniform(3, 42, DType::float32);
    DeviceArray::normal($rows, $seed);
    DeviceArray::uniform(3, dtype: DType::float32);
    DeviceArray::randomInt(3, 0, $rows, seed: $columns);
}
