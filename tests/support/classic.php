<?php

// What the tests of the classic API share.

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DeviceList, DType, HostBuffer, Kernel, OpenCL, Program};

require_once __DIR__ . '/common.php';

/** A program of one kernel, for saxpyResult(). */
const SAXPY_SOURCE = 'kernel void saxpy(global float *x, global float *y, float a)
    { y[get_global_id(0)] += a * x[get_global_id(0)]; }';

function classicSource(): string
{
    return file_get_contents(__DIR__ . '/classic.cl');
}

function classicProgram(Context $context, ?string $options = null): Program
{
    $program = new Program($context, classicSource());
    $program->build($options);
    return $program;
}

/** An object file, ready to be linked. */
function compiled(Context $context, string $source, ?string $options = null): Program
{
    $program = new Program($context, $source);
    $program->compile(null, $options);
    return $program;
}

/** Reads a whole buffer through the classic read(). */
function contents(CommandQueue $queue, Buffer $buffer, int $dtype = DType::int32): array
{
    $host = HostBuffer::fromString(str_repeat("\0", $buffer->bytes()), $dtype);
    $buffer->read($queue, $host);
    return $host->toArray();
}

/** Runs the program's saxpy kernel. The right answer is [6.0, 9.0, 12.0]. */
function saxpyResult(Program $program, ?DeviceList $device = null): array
{
    $context = $program->getContext();
    $queue = new CommandQueue($context, $device);
    $y = Buffer::fromArray($context, [4, 5, 6], DType::float32);
    $kernel = new Kernel($program, 'saxpy');
    $kernel->setArg(0, Buffer::fromArray($context, [1, 2, 3], DType::float32));
    $kernel->setArg(1, $y);
    $kernel->setArg(2, 2, DType::float32);
    $kernel->enqueueNDRange($queue, [3]);
    return contents($queue, $y, DType::float32);
}

/** Two devices of the platform under test, or null. PoCL has two under POCL_DEVICES="pthread pthread". */
function twoDevices(): ?DeviceList
{
    $all = new DeviceList(deviceInfo(OpenCL::CL_DEVICE_PLATFORM));
    if (count($all) < 2) {
        return null;
    }
    $two = $all->getOne(0);
    $two->append($all->getOne(1));
    return $two;
}

/** The code of the RuntimeException that $call throws, or null. */
function errorCode(callable $call): ?int
{
    try {
        $call();
        return null;
    } catch (RuntimeException $e) {
        return $e->getCode();
    }
}

/** Names a value's type. An array is named after its elements. */
function typeOf(mixed $value): string
{
    if (is_array($value)) {
        $elements = implode('|', array_unique(array_map('typeOf', $value)));
        return array_is_list($value) ? "list<$elements>" : "map<$elements>";
    }
    if (is_string($value) && str_ends_with($value, "\0")) {
        return 'string with a trailing NUL';
    }
    return str_replace('Rindow\\OpenCL\\', '', get_debug_type($value));
}

/**
 * Asks each query of $types, a map from its name to the OpenCL version that brought it and its type, and prints what
 * is amiss. A device older than the query may answer CL_INVALID_VALUE instead.
 */
function answers(callable $getInfo, array $types): void
{
    $version = explode(' ', deviceInfo(OpenCL::CL_DEVICE_VERSION))[1];
    foreach ($types as $name => [$since, $type]) {
        try {
            $actual = typeOf($getInfo(constant(OpenCL::class . "::$name")));
            if ($actual !== $type && !($actual === 'list<>' && str_starts_with($type, 'list'))) {
                echo "$name is $actual, not $type\n";
            }
        } catch (RuntimeException $e) {
            if ($e->getCode() !== OpenCL::CL_INVALID_VALUE || version_compare($version, $since, '>=')) {
                echo "$name: {$e->getMessage()}\n";
            }
        }
    }
    echo count($types), " queries\n";
}
