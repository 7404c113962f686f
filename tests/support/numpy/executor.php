<?php

// Runs the statements that device.py sends, and answers each with what it returned or threw.

namespace Rindow\OpenCL\Tests\NumPy;

use Rindow\OpenCL\{CommandQueue, DeviceArray, OpenCL};

require __DIR__ . '/../features.php';

function abilities(): array
{
    $context = CommandQueue::shared()->getContext();
    $float32 = deviceInfo(OpenCL::CL_DEVICE_SINGLE_FP_CONFIG, $context);
    return [
        'name' => deviceInfo(OpenCL::CL_DEVICE_NAME, $context),
        'platform' => deviceInfo(OpenCL::CL_DEVICE_VERSION, $context),
        'driver' => deviceInfo(OpenCL::CL_DRIVER_VERSION, $context),
        'cpu' => isPlainCpu(),
        'double' => hasFeature('double precision', $context),
        'subnormals' => (bool) ($float32 & OpenCL::CL_FP_DENORM),
        'rounds_division' => (bool) ($float32 & OpenCL::CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT),
    ];
}

/** A header, and the bytes of the elements. */
function describe(mixed $value): array
{
    if (!$value instanceof DeviceArray) {
        return match (true) {
            is_float($value) => [['number' => 'float64'], pack('d', $value)],
            is_array($value) && array_keys($value) === [0, 1] => [['number' => 'complex128'], pack('d2', ...$value)],
            is_int($value) => [['number' => 'int64'], pack('q', $value)],
            is_bool($value) => [['number' => 'bool'], chr((int) $value)],
            default => [['other' => $value], ''],
        };
    }
    $shape = $value->shape();
    if ([$value->ndim(), $value->size(), count($value)] !== [count($shape), array_product($shape), $shape[0]]) {
        throw new \UnexpectedValueException('ndim(), size() or count() disagrees with shape()');
    }
    return [['dtype' => $value->dtype(), 'shape' => $shape], $value->readString()];
}

function answer(array $header, string $bytes): void
{
    static $channel;
    $channel ??= fopen("php://fd/{$_SERVER['argv'][1]}", 'w');
    fwrite($channel, json_encode($header + ['bytes' => strlen($bytes)], JSON_INVALID_UTF8_SUBSTITUTE) . "\n$bytes");
}

set_error_handler(fn (int $level, string $message) => throw new \ErrorException($message));
answer(...describe(abilities()));
// The statements' variables are global, so they last from one to the next.
while ($statement = fgets(STDIN)) {
    try {
        answer(...describe(eval($statement)));
    } catch (\Throwable $thrown) {
        answer(['error' => $thrown::class, 'message' => $thrown->getMessage()], '');
        unset($thrown);
    }
}
