<?php

// What the tests of the pool, pinned memory, staging, persistence and the program cache share.

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, Program};

require_once __DIR__ . '/common.php';

const SPEED_SOURCE = <<<'CL'
    #ifndef FACTOR
    #define FACTOR 2
    #endif
    kernel void scale(global int *values, int offset)
    {
        values[get_global_id(0)] = values[get_global_id(0)] * FACTOR + offset;
    }
    kernel void store_late(global int *values, int value, uint spins)
    {
        uint noise = 1;
        for (uint i = 0; i < spins; i++)
            noise = (noise ^ noise >> 7) * 69069 + 1;
        values[1] = noise;
        values[0] = value;
    }
    CL;

/** Prints the counts of a context's pool, without its limit. */
function showPool(string $step, Context $context): void
{
    $stats = $context->getPoolStats();
    unset($stats['limit']);
    echo "$step: ", http_build_query($stats, '', ' '), "\n";
}

/** Runs the kernel scale on 1, 2 and 3, with an offset of 10. */
function scaled(Program $program): array
{
    $queue = new CommandQueue($program->getContext());
    $values = Buffer::fromArray($program->getContext(), [1, 2, 3], DType::int32);
    $program->kernel('scale')->run($queue, 3, ['offset' => 10, 'values' => $values]);
    return $values->toArray($queue);
}

/** Starts a kernel that stores $value in the first of two ints, long after the next lines of PHP have run. */
function storeLate(Program $program, CommandQueue $queue, Buffer $buffer, int $value): void
{
    $spins = str_contains(deviceName(), 'Oclgrind') ? 1000 : 10000000;
    $program->kernel('store_late')->run($queue, 1, [$buffer, $value, $spins]);
    $queue->flush();
}

/** Seeded bytes in which no two blocks are alike. */
function noise(int $length, int $seed = 1): string
{
    $blocks = array_map(fn ($i) => str_repeat(md5("$seed $i", true), 63) . 'x', range(0, intdiv($length, 1009)));
    return substr(implode($blocks), 0, $length);
}
