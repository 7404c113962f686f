<?php

// One small program for the tests of lifetimes, processes and faults, so that the driver compiles it only once.

use Rindow\OpenCL\{CommandQueue, Context, DType, Buffer, OpenCL, Program};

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

/** Asks a device, and takes "unknown query" for no: older drivers know none of the newer ones. */
function deviceReports(Context $context, int $param): bool
{
    try {
        return (bool) $context->getDevices()->getInfo(0, $param);
    } catch (RuntimeException) {
        return false;
    }
}

/** The optional features of the context's first device, as name => present. */
function deviceFeatures(Context $context): array
{
    $devices = $context->getDevices();
    $platform = $devices->getInfo(0, OpenCL::CL_DEVICE_PLATFORM);
    $version = min(
        (float) substr($platform->getInfo(0, OpenCL::CL_PLATFORM_VERSION), 7),
        (float) substr($devices->getInfo(0, OpenCL::CL_DEVICE_VERSION), 7),
    );
    $since = fn (float $first, int $param) => $version >= $first && deviceReports($context, $param);
    return [
        'images' => deviceReports($context, OpenCL::CL_DEVICE_IMAGE_SUPPORT),
        'out-of-order queues' => (bool) (
            $devices->getInfo(0, OpenCL::CL_DEVICE_QUEUE_PROPERTIES) & OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE
        ),
        'sub-devices' => $devices->getInfo(0, OpenCL::CL_DEVICE_PARTITION_MAX_SUB_DEVICES) > 1,
        'built-in kernels' => deviceReports($context, OpenCL::CL_DEVICE_BUILT_IN_KERNELS),
        'SVM' => $since(2.0, OpenCL::CL_DEVICE_SVM_CAPABILITIES),
        'pipes' => $since(2.0, OpenCL::CL_DEVICE_PIPE_MAX_PACKET_SIZE),
        'device queues' => $since(2.0, OpenCL::CL_DEVICE_MAX_ON_DEVICE_QUEUES),
        'SPIR-V' => $since(2.1, OpenCL::CL_DEVICE_IL_VERSION),
        'sub-groups' => $since(2.1, OpenCL::CL_DEVICE_MAX_NUM_SUB_GROUPS),
        'timers' => $version >= 2.1 && $platform->getInfo(0, OpenCL::CL_PLATFORM_HOST_TIMER_RESOLUTION) > 0,
    ];
}
