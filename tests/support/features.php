<?php

// Asks the device for the optional parts of OpenCL.

use Rindow\OpenCL\{Context, OpenCL};

require_once __DIR__ . '/common.php';

/** The version of OpenCL that both the device and its platform have. */
function openClVersion(?Context $context = null): float
{
    $versions = [deviceInfo(OpenCL::CL_DEVICE_VERSION, $context), platformInfo(OpenCL::CL_PLATFORM_VERSION, $context)];
    return min(array_map(fn (string $text) => (float) substr($text, strlen('OpenCL ')), $versions));
}

/** For the SKIPIF sections of tests of what only PoCL does: it compiles into files, and runs kernels on its stacks. */
function needsPocl(): void
{
    skipUnless(platformInfo(OpenCL::CL_PLATFORM_NAME) === 'Portable Computing Language', 'PoCL for a driver');
}

function isPocl(int $version): bool
{
    return platformInfo(OpenCL::CL_PLATFORM_NAME) === 'Portable Computing Language'
        && (int) deviceInfo(OpenCL::CL_DRIVER_VERSION) === $version;
}

function isRusticlBefore(int $mesaVersion, ?Context $context = null): bool
{
    return platformInfo(OpenCL::CL_PLATFORM_NAME, $context) === 'rusticl'
        && (int) deviceInfo(OpenCL::CL_DRIVER_VERSION, $context) < $mesaVersion;
}

/** Mesa's CPU device and Oclgrind play a GPU: they get its kernels, and Mesa is as slow to make a queue. */
function isPlainCpu(): bool
{
    $isCpu = deviceInfo(OpenCL::CL_DEVICE_TYPE) & OpenCL::CL_DEVICE_TYPE_CPU;
    return $isCpu && !preg_match('/llvmpipe|Oclgrind/', deviceName());
}

function hasFeature(string $feature, ?Context $context = null): bool
{
    $version = openClVersion($context);
    $info = fn (int $param) => deviceInfo($param, $context);
    // An older device does not know the query.
    $since = fn (float $first, int $param) => $version >= $first ? $info($param) : null;
    return (bool) match ($feature) {
        'images' => $info(OpenCL::CL_DEVICE_IMAGE_SUPPORT),
        'profiling' => !isRusticlBefore(25, $context),
        // OpenCL allows a driver to keep the order all the same.
        'commands that overtake others' => hasFeature('out-of-order queues', $context) && !in_array(
            platformInfo(OpenCL::CL_PLATFORM_NAME, $context),
            ['Oclgrind', 'NVIDIA CUDA', 'rusticl'],
            true
        ),
        '2D images over buffers' => $since(2.0, OpenCL::CL_DEVICE_IMAGE_PITCH_ALIGNMENT),
        'launches with a lone image over a buffer' => (int) $info(OpenCL::CL_DRIVER_VERSION) >= 7
            || platformInfo(OpenCL::CL_PLATFORM_NAME, $context) !== 'Portable Computing Language',
        'double precision' => $info(OpenCL::CL_DEVICE_DOUBLE_FP_CONFIG),
        'half precision' => str_contains($info(OpenCL::CL_DEVICE_EXTENSIONS), 'cl_khr_fp16'),
        '64-bit atomics' => str_contains($info(OpenCL::CL_DEVICE_EXTENSIONS), 'cl_khr_int64_extended_atomics'),
        'built-in kernels' => $info(OpenCL::CL_DEVICE_BUILT_IN_KERNELS),
        'SPIR-V' => str_contains($since(2.1, OpenCL::CL_DEVICE_IL_VERSION) ?? '', 'SPIR-V'),
        'shared virtual memory' => $since(2.0, OpenCL::CL_DEVICE_SVM_CAPABILITIES),
        'fine-grained SVM' =>
            $since(2.0, OpenCL::CL_DEVICE_SVM_CAPABILITIES) & OpenCL::CL_DEVICE_SVM_FINE_GRAIN_BUFFER,
        'pipes' => $since(3.0, OpenCL::CL_DEVICE_PIPE_SUPPORT) ?? $since(2.0, OpenCL::CL_DEVICE_MAX_PIPE_ARGS),
        'sub-groups' => $since(2.1, OpenCL::CL_DEVICE_MAX_NUM_SUB_GROUPS),
        'non-uniform work-groups' => $since(3.0, OpenCL::CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT),
        // Oclgrind has them in OpenCL 1.2.
        'program-scope variables' => $since(2.0, OpenCL::CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE)
            ?? str_contains($info(OpenCL::CL_DEVICE_NAME), 'Oclgrind'),
        'device queues' => $since(3.0, OpenCL::CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES)
            ?? $since(2.0, OpenCL::CL_DEVICE_MAX_ON_DEVICE_QUEUES),
        'out-of-order queues' =>
            $info(OpenCL::CL_DEVICE_QUEUE_PROPERTIES) & OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE,
        'sub-devices' => $info(OpenCL::CL_DEVICE_PARTITION_MAX_SUB_DEVICES) > 1
            && in_array(OpenCL::CL_DEVICE_PARTITION_EQUALLY, $info(OpenCL::CL_DEVICE_PARTITION_PROPERTIES), true),
        'timers' => $version >= 2.1 && platformInfo(OpenCL::CL_PLATFORM_HOST_TIMER_RESOLUTION, $context),
    };
}

/** For SKIPIF sections. */
function needs(string ...$features): void
{
    foreach ($features as $feature) {
        skipUnless(hasFeature($feature), $feature);
    }
}

/** For the SKIPIF sections of tests that show what happens without a feature. */
function needsLackOf(string $feature): void
{
    if (hasFeature($feature)) {
        exit('skip ' . deviceName() . " has $feature");
    }
}

/** The option that selects the device's newest dialect of OpenCL C. */
function newestDialect(): string
{
    return str_starts_with(deviceInfo(OpenCL::CL_DEVICE_VERSION), 'OpenCL 3') ? '-cl-std=CL3.0' : '-cl-std=CL2.0';
}
