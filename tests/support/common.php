<?php

// What most tests share. They run on the device that RINDOW_OPENCL_DEVICE names, else on the best one.

use Rindow\OpenCL\{Context, OpenCL};

require_once __DIR__ . '/fixtures.php';
require_once __DIR__ . '/process.php';

/** The Throwable that $call throws, or null. */
function thrownBy(callable $call): ?Throwable
{
    try {
        $call();
        return null;
    } catch (Throwable $e) {
        return $e;
    }
}

/** Prints the class and message of what $call throws. */
function fails(callable $call): void
{
    $e = thrownBy($call);
    echo $e ? (new ReflectionClass($e))->getShortName() . ": {$e->getMessage()}\n" : "nothing was thrown\n";
}

/** Like fails(), with the device's name replaced, so that the expected text shows where it stands. */
function failsOnDevice(callable $call): void
{
    ob_start();
    fails($call);
    echo str_replace(deviceName(), '<device>', ob_get_clean());
}

/** Like failsOnDevice(), with one of the device's limits replaced too. */
function withLimit(int $limit, callable $call): void
{
    ob_start();
    failsOnDevice($call);
    echo preg_replace("/\\b$limit\\b/", '<limit>', ob_get_clean());
}

/** Prints a value on one line, with floats told apart from ints. */
function show(mixed $value): void
{
    echo json_encode($value, JSON_PRESERVE_ZERO_FRACTION | JSON_UNESCAPED_SLASHES | JSON_THROW_ON_ERROR), "\n";
}

/** Asks the first device of $context, or the device under test. */
function deviceInfo(int $param, ?Context $context = null): mixed
{
    // A GPU takes tenths of a second to make a context, so the choice is kept.
    static $chosen = [];
    $devices = $context?->getDevices()
        ?? ($chosen[(string) getenv('RINDOW_OPENCL_DEVICE')] ??= Context::create()->getDevices());
    return $devices->getInfo(0, $param);
}

function platformInfo(int $param, ?Context $context = null): mixed
{
    return deviceInfo(OpenCL::CL_DEVICE_PLATFORM, $context)->getInfo(0, $param);
}

function deviceName(): string
{
    return deviceInfo(OpenCL::CL_DEVICE_NAME);
}

/** For SKIPIF sections: $capability completes "the device has no ...". */
function skipUnless(bool $present, string $capability): void
{
    if (!$present) {
        exit('skip ' . deviceName() . " has no $capability");
    }
}
