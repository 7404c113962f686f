<?php

/** Scenarios for DeviceArray. A step that a fault has stopped is taken again, and must then be right. */

namespace Rindow\OpenCL\Tests\Faults;

use Rindow\OpenCL\{ClosureKernel, CommandQueue, Context, DeviceArray, DType, OpenCLException, Program};

/** Whether a step gives $expected, as JSON shows it. A fault is passed on only if the second try does. */
function gives(string $expected, callable $step): bool
{
    try {
        return json_encode($step()) === $expected;
    } catch (OpenCLException $e) {
        return json_encode($step()) === $expected ? throw $e : false;
    }
}

/** @param class-string<\Throwable> $class */
function throws(string $class, callable $step): bool
{
    return gives('true', function () use ($class, $step): bool {
        $error = thrownBy($step);
        return $error instanceof OpenCLException ? throw $error : $error instanceof $class;
    });
}

function arrayScenarios(CommandQueue $queue, Program $program): array
{
    $of = fn (array $values, ?int $dtype = null) => DeviceArray::fromArray($values, $dtype, $queue);
    $spill = new ClosureKernel(fn (int $column, array &$table) => $table[0][$column] = 0);

    $scenarios = [
        'array builds' => function () {
            $lazy = DeviceArray::fromArray([1, 2], null, new CommandQueue(Context::create())) + 1;
            return gives('[2,3]', fn () => $lazy);
        },
        'array reads' => function () use ($of) {
            $a = $of([[1, 2], [3, 4]]);
            $lazy = $a + 1;
            return gives('14', $lazy->sum(...)) && gives('[4,5]', fn () => [...$lazy[1]])
                && gives('[[2,4],[3,5]]', $lazy->transpose(...)) && gives('[4,6]', fn () => $a->sum(0))
                && gives('[[1,2],[3,4],[2,3],[4,5]]', fn () => DeviceArray::concat([$a, $lazy]));
        },
        'array writes' => function () use ($of) {
            $a = $of([1, 2, 3]);
            [$reader, $indexes] = [$a + 1, $of([2, 2])];
            return gives('9', fn () => $a[0] = 9) && gives('[7,8]', fn () => $a[$indexes] = [7, 8])
                && gives('[[9,2,8],[2,3,4]]', fn () => [$a, $reader]);
        },
        'array elements' => function () use ($queue) {
            // Two pages of the host's copy.
            $a = DeviceArray::zeros(9000, DType::int64, $queue);
            return gives('5', fn () => $a[8500] = 5) && gives('0', fn () => $a[1]) && gives('7', fn () => $a[2] = 7)
                && gives('12', $a->sum(...)) && gives('[7,5]', fn () => [$a[2], $a[8500]]);
        },
        'array errors' => function () use ($of) {
            $a = $of([6, 7]);
            [$failed, $sound] = [$a->intdiv($of([1, 0])), $a->intdiv($of([2, 3]))];
            return throws(\DivisionByZeroError::class, $failed->toArray(...)) && gives('[3,2]', fn () => $sound);
        },
        'array copies' => function () use ($of) {
            $a = $of([1, 2]);
            $file = fopen('php://memory', 'w+');
            return gives('null', fn () => rewind($file) ? $a->save($file) : false)
                && gives('[1,2]', fn () => rewind($file) ? DeviceArray::load($file, null, $a->queue()) : false)
                && gives('[1,2]', fn () => $a->to(new CommandQueue($a->queue()->getContext())));
        },
        'arrays in kernels' => function () use ($of, $queue, $program, $spill) {
            [$a, $table] = [$of([1, 2], DType::int32), $of([[1, 2]])];
            $reader = $table + 1;
            $program->kernel('add')->run($queue, 2, [$a, 10]);
            return gives('[11,12]', fn () => DeviceArray::fromBuffer($a->buffer(), null, $queue))
                && gives('null', fn () => $spill->run($queue, 1, [1, $table]))
                && gives('[[[1,0]],[[2,3]]]', fn () => [$table, $reader]);
        },
        'array scans' => function () use ($of) {
            $a = $of([3, 0, 2]);
            return gives('[3,3,5]', $a->cumsum(...)) && gives('[0,2]', $a->nonzero(...))
                && gives('[3,2]', fn () => $a->filter($a->gt(1)));
        },
        'array sorts' => function () use ($of) {
            $a = $of([3, 0, 2]);
            return gives('[0,2,3]', $a->sort(...)) && gives('[[3,2],[0,2]]', fn () => $a->topK(2))
                && gives('2', $a->median(...));
        },
        'array groups' => function () use ($of) {
            [$a, $keys] = [$of([3, 0, 2]), $of([1, 0, 1])];
            return gives('[1,2]', $keys->bincount(...)) && gives('[[0,1],[0,5]]', fn () => $a->groupBy($keys, 'sum'));
        },
        'array products' => fn () => gives('[[7,10]]', fn () => $of([[1, 2]])->matmul($of([[1, 2], [3, 4]]))),
    ];
    // Oclgrind interprets whole tiles for these, which takes minutes in all.
    $slow = str_contains(deviceName(), 'Oclgrind') ? ['array scans', 'array groups'] : [];
    return array_diff_key($scenarios, array_flip($slow));
}
