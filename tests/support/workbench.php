<?php

// One small program for the tests of lifetimes, processes and faults, so that the driver compiles it only once.

use Rindow\OpenCL\{CommandQueue, Context, DType, Buffer, Program};

const WORKBENCH_SOURCE = <<<'CL'
    kernel void add(global int* data, int amount)
    {
        data[get_global_id(0)] += amount;
    }

    kernel void spin(global int* data, int rounds)
    {
        volatile int done = 0;
        while (done < rounds) {
            done++;
        }
        data[get_global_id(0)] += done == rounds;
    }
    CL;

/** @return array{Context, CommandQueue, Program} */
function workbench(?Context $context = null): array
{
    $context ??= Context::create();
    return [$context, new CommandQueue($context), Program::fromSource($context, WORKBENCH_SOURCE)];
}

function intBuffer(Context $context, array $values = [1, 2, 3, 4]): Buffer
{
    return Buffer::fromArray($context, $values, DType::int32);
}
