<?php

// The objects that many tests start from.

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, HostBuffer, Program};

/** @return array{Context, CommandQueue} */
function contextAndQueue(int $properties = 0): array
{
    $context = Context::create();
    return [$context, new CommandQueue($context, null, $properties)];
}

/** Builds kernels/$name.cl. Tests share these sources, which drivers then compile once. */
function sharedProgram(Context $context, string $name, ?string $options = null): Program
{
    return Program::fromSource($context, file_get_contents(__DIR__ . "/kernels/$name.cl"), $options);
}

function zeros(Context $context, int $count, int $dtype = DType::int32): Buffer
{
    return Buffer::fromArray($context, array_fill(0, $count, 0), $dtype);
}

function ints(int ...$values): HostBuffer
{
    return HostBuffer::fromArray($values, DType::int32);
}
