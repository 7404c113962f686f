<?php

// Asks the device for the optional parts of OpenCL, and sets up the tests of them.

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, OpenCL, OpenCLException, Program};

require_once __DIR__ . '/common.php';
require_once __DIR__ . '/process.php';

/** A device query's answer, or null where the device is too old to know the question. */
function optionalDeviceInfo(int $param): mixed
{
    try {
        return deviceInfo($param);
    } catch (OpenCLException) {
        return null;
    }
}

function hasFeature(string $feature): bool
{
    $listed = fn (int $param, int $value) => in_array($value, optionalDeviceInfo($param) ?? [], true);
    $bit = fn (int $param, int $bit) => optionalDeviceInfo($param) & $bit;
    return (bool) match ($feature) {
        'images' => deviceInfo(OpenCL::CL_DEVICE_IMAGE_SUPPORT),
        '2D images over buffers' => optionalDeviceInfo(OpenCL::CL_DEVICE_IMAGE_PITCH_ALIGNMENT),
        'double precision' => optionalDeviceInfo(OpenCL::CL_DEVICE_DOUBLE_FP_CONFIG),
        'half precision' => str_contains(deviceInfo(OpenCL::CL_DEVICE_EXTENSIONS), 'cl_khr_fp16'),
        'SPIR-V' => str_contains(optionalDeviceInfo(OpenCL::CL_DEVICE_IL_VERSION) ?? '', 'SPIR-V'),
        'shared virtual memory' => optionalDeviceInfo(OpenCL::CL_DEVICE_SVM_CAPABILITIES),
        'fine-grained SVM' => $bit(OpenCL::CL_DEVICE_SVM_CAPABILITIES, OpenCL::CL_DEVICE_SVM_FINE_GRAIN_BUFFER),
        'pipes' => optionalDeviceInfo(OpenCL::CL_DEVICE_PIPE_SUPPORT),
        'sub-groups' => optionalDeviceInfo(OpenCL::CL_DEVICE_MAX_NUM_SUB_GROUPS),
        'non-uniform work-groups' => optionalDeviceInfo(OpenCL::CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT)
            && !str_starts_with(deviceInfo(OpenCL::CL_DEVICE_VERSION), 'OpenCL 1'),
        'program-scope variables' => optionalDeviceInfo(OpenCL::CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE),
        'device queues' => optionalDeviceInfo(OpenCL::CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES),
        'out-of-order queues' =>
            $bit(OpenCL::CL_DEVICE_QUEUE_PROPERTIES, OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE),
        'sub-devices' => $listed(OpenCL::CL_DEVICE_PARTITION_PROPERTIES, OpenCL::CL_DEVICE_PARTITION_EQUALLY)
            && deviceInfo(OpenCL::CL_DEVICE_PARTITION_MAX_SUB_DEVICES) > 1,
        'timers' => hasTimers(),
    };
}

function hasTimers(): bool
{
    try {
        return deviceInfo(OpenCL::CL_DEVICE_PLATFORM)->getInfo(0, OpenCL::CL_PLATFORM_HOST_TIMER_RESOLUTION) > 0;
    } catch (OpenCLException) {
        return false;
    }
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

/** Like fails(), with the device's name replaced, so that the expected text shows where it stands. */
function failsOnDevice(callable $call): void
{
    ob_start();
    fails($call);
    echo str_replace(deviceName(), '<device>', ob_get_clean());
}

/** The option that selects the device's newest dialect of OpenCL C. */
function newestDialect(): string
{
    return str_starts_with(deviceInfo(OpenCL::CL_DEVICE_VERSION), 'OpenCL 3') ? '-cl-std=CL3.0' : '-cl-std=CL2.0';
}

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

/** Prints what var_dump() shows of each object, without the object's id and the types of its fields. */
function dumpOnOneLine(object ...$objects): void
{
    foreach ($objects as $object) {
        ob_start();
        var_dump($object);
        $dump = str_replace(['Rindow\\OpenCL\\', deviceName()], ['', '<device>'], ob_get_clean());
        $dump = preg_replace('/#\d+ \(\d+\)|(string|array)\(\d+\) |\[\d+\]=>/', '', $dump);
        echo trim(preg_replace(['/\["(\w+)"\]=>/', '/\s+/'], ['$1:', ' '], $dump)), "\n";
    }
}
