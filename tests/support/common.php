<?php

// What most tests share. They run on the device that RINDOW_OPENCL_DEVICE names, else on the best one.

use Rindow\OpenCL\{Context, OpenCL};

/** Prints the class and message of what $call throws. */
function fails(callable $call): void
{
    try {
        $call();
        echo "nothing was thrown\n";
    } catch (Throwable $e) {
        echo (new ReflectionClass($e))->getShortName(), ': ', $e->getMessage(), "\n";
    }
}

/** Prints a value on one line, with floats told apart from ints. */
function show(mixed $value): void
{
    echo json_encode($value, JSON_PRESERVE_ZERO_FRACTION | JSON_UNESCAPED_SLASHES | JSON_THROW_ON_ERROR), "\n";
}

function deviceInfo(int $param, ?Context $context = null): mixed
{
    return ($context ?? Context::create())->getDevices()->getInfo(0, $param);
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

/** The command that starts this PHP again with the extension loaded, for proc_open(). */
function phpCommand(string ...$arguments): array
{
    $spaceOutsideQuotes = '/\s+(?=(?:[^"\']*["\'][^"\']*["\'])*[^"\']*$)/';
    $options = preg_split($spaceOutsideQuotes, trim((string) getenv('TEST_PHP_EXTRA_ARGS')));
    $options = array_map(fn ($option) => str_replace(['"', "'"], '', $option), array_filter($options, 'strlen'));
    return [PHP_BINARY, ...$options, ...$arguments];
}
