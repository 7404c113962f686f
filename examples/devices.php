<?php

// Reports every OpenCL device here: what it is, its limits, and the optional features it has.

declare(strict_types=1);

namespace Rindow\OpenCL\Examples;

use Rindow\OpenCL\{Context, DeviceList, OpenCL, OpenCLException, PlatformList};

const DEVICE_TYPES = [
    OpenCL::CL_DEVICE_TYPE_GPU => 'GPU',
    OpenCL::CL_DEVICE_TYPE_ACCELERATOR => 'accelerator',
    OpenCL::CL_DEVICE_TYPE_CPU => 'CPU',
    OpenCL::CL_DEVICE_TYPE_CUSTOM => 'custom',
];

/** A query's answer, or null from a device that is older than the query. */
function ask(DeviceList $device, int $param): mixed
{
    try {
        return $device->getInfo(0, $param);
    } catch (OpenCLException) {
        return null;
    }
}

function readableBytes(int $bytes): string
{
    $power = min(4, (int) log(max(1, $bytes), 1024));
    return round($bytes / 1024 ** $power, 1) . ' ' . ['bytes', 'KiB', 'MiB', 'GiB', 'TiB'][$power];
}

/** @return array<string, mixed> each feature with a value that is truthy if the device has it */
function features(DeviceList $device): array
{
    return [
        'double' => ask($device, OpenCL::CL_DEVICE_DOUBLE_FP_CONFIG),
        'half' => str_contains($device->getInfo(0, OpenCL::CL_DEVICE_EXTENSIONS), 'cl_khr_fp16'),
        'images' => ask($device, OpenCL::CL_DEVICE_IMAGE_SUPPORT),
        'SPIR-V' => ask($device, OpenCL::CL_DEVICE_IL_VERSION),
        'SVM' => ask($device, OpenCL::CL_DEVICE_SVM_CAPABILITIES),
        'pipes' => ask($device, OpenCL::CL_DEVICE_PIPE_SUPPORT),
        'sub-groups' => ask($device, OpenCL::CL_DEVICE_MAX_NUM_SUB_GROUPS),
        'sub-devices' => ask($device, OpenCL::CL_DEVICE_PARTITION_MAX_SUB_DEVICES) > 1,
        'program-scope variables' => ask($device, OpenCL::CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE),
        'out-of-order queues' =>
            $device->getInfo(0, OpenCL::CL_DEVICE_QUEUE_PROPERTIES) & OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE,
        'device queues' => ask($device, OpenCL::CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE),
    ];
}

/** @return array<string, string> */
function describe(DeviceList $device): array
{
    $type = $device->getInfo(0, OpenCL::CL_DEVICE_TYPE);
    $features = features($device);
    return [
        'Type' => implode(', ', array_filter(DEVICE_TYPES, fn ($bit) => ($type & $bit) !== 0, ARRAY_FILTER_USE_KEY)),
        'Vendor' => $device->getInfo(0, OpenCL::CL_DEVICE_VENDOR),
        'Version' => $device->getInfo(0, OpenCL::CL_DEVICE_VERSION),
        'Driver' => $device->getInfo(0, OpenCL::CL_DRIVER_VERSION),
        'Compute units' => sprintf(
            '%d at %d MHz',
            $device->getInfo(0, OpenCL::CL_DEVICE_MAX_COMPUTE_UNITS),
            $device->getInfo(0, OpenCL::CL_DEVICE_MAX_CLOCK_FREQUENCY),
        ),
        'Memory' => sprintf(
            '%s global, %s in one buffer, %s local',
            readableBytes($device->getInfo(0, OpenCL::CL_DEVICE_GLOBAL_MEM_SIZE)),
            readableBytes($device->getInfo(0, OpenCL::CL_DEVICE_MAX_MEM_ALLOC_SIZE)),
            readableBytes($device->getInfo(0, OpenCL::CL_DEVICE_LOCAL_MEM_SIZE)),
        ),
        'Work-group' => sprintf(
            'up to %d items, within %s',
            $device->getInfo(0, OpenCL::CL_DEVICE_MAX_WORK_GROUP_SIZE),
            implode(' x ', $device->getInfo(0, OpenCL::CL_DEVICE_MAX_WORK_ITEM_SIZES)),
        ),
        'Has' => implode(', ', array_keys(array_filter($features))),
        'Lacks' => implode(', ', array_keys(array_filter($features, fn ($present) => !$present))),
    ];
}

function reportPlatform(PlatformList $platforms, int $index): void
{
    echo "Platform $index: ", $platforms->getInfo($index, OpenCL::CL_PLATFORM_NAME), "\n\n";
    try {
        $devices = new DeviceList($platforms, $index);
    } catch (OpenCLException $e) {
        echo "  {$e->getMessage()}\n\n";
        return;
    }
    for ($i = 0; $i < count($devices); $i++) {
        echo "  Device $index:$i: ", $devices->getInfo($i, OpenCL::CL_DEVICE_NAME), "\n";
        foreach (array_filter(describe($devices->getOne($i))) as $label => $text) {
            printf("    %-15s%s\n", $label, wordwrap($text, 80, "\n" . str_repeat(' ', 19)));
        }
        echo "\n";
    }
}

try {
    $platforms = new PlatformList();
    for ($index = 0; $index < count($platforms); $index++) {
        reportPlatform($platforms, $index);
    }
    echo 'Context::create() takes ', Context::create()->getDevices()->getInfo(0, OpenCL::CL_DEVICE_NAME), ".\n";
    echo "To choose, set RINDOW_OPENCL_DEVICE to gpu, cpu, indexes such as 0:0, or part of a name.\n";
} catch (OpenCLException $e) {
    fwrite(STDERR, "devices.php: {$e->getMessage()}\n");
    exit(1);
}
