<?php

// What the tests of DeviceArray share. Most keep to int64 and float32: every device has those, and tests that use the
// same expression share its kernel in the driver's cache.

use Rindow\OpenCL\{CommandQueue, DeviceArray, DType};

require_once __DIR__ . '/closures.php';
require_once __DIR__ . '/sides.php';

function arrayOf(iterable $values, ?int $dtype = null, ?CommandQueue $queue = null): DeviceArray
{
    return DeviceArray::fromArray($values, $dtype, $queue);
}

function floatsOf(iterable $values): DeviceArray
{
    return DeviceArray::fromArray($values, DType::float32);
}

function dtypeName(DeviceArray $array): string
{
    return array_search($array->dtype(), (new ReflectionClass(DType::class))->getConstants(), true);
}

/** For lists with NaN, which JSON lacks and PHP 8.5 warns of in a string. */
function showNumbers(array $numbers): void
{
    echo implode(' ', array_map(fn ($number) => is_nan($number) ? 'NAN' : $number, $numbers)), "\n";
}

/** Prints the dtype, the shape and the elements. */
function showArray(DeviceArray $array): void
{
    echo dtypeName($array), ' ', json_encode($array->shape()), ' ';
    show($array);
}

/** A second queue on the device and context of the shared one. */
function otherQueue(int $properties = 0): CommandQueue
{
    return new CommandQueue(queue()->getContext(), null, $properties);
}

/** @return array{string, int} what came of code in a new PHP that has these helpers, and how many programs it built */
function tracedBuilds(string $code, string $hostLimit): array
{
    $trace = scratchDirectory() . '/trace.json';
    $prelude = 'use Rindow\OpenCL\DeviceArray; require SUPPORT . "/arrays.php";';
    ob_start();
    showChild($prelude . $code, settings: ['rindow_opencl.trace' => $trace, 'rindow_opencl.host_limit' => $hostLimit]);
    return [ob_get_clean(), compilationsIn($trace)['builds']];
}

/** Prints what comes of code on the device, and returns how many programs it builds. The host must print the same. */
function buildsOf(string $code): int
{
    [[$output, $builds], [$withHost]] = [tracedBuilds($code, '0'), tracedBuilds($code, 'auto')];
    echo $output, $withHost === $output ? '' : "but with the host: $withHost";
    return $builds;
}

/** How many times the shared context has been asked for device memory. */
function allocationsSoFar(): int
{
    ['hits' => $hits, 'misses' => $misses] = queue()->getContext()->getPoolStats();
    return $hits + $misses;
}

/** Oclgrind interprets kernels, and takes many milliseconds for the least of them. */
function onSimulator(): bool
{
    return str_contains(deviceName(), 'Oclgrind');
}
