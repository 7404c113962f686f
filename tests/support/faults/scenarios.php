<?php

/** Small programs that between them make every OpenCL call of the extension. Each tells whether its result is right. */

namespace Rindow\OpenCL\Tests\Faults;

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, HostBuffer, Image, OpenCL, Pipe, Program};
use Rindow\OpenCL\{ClosureKernel, Grid, Sampler, SvmBuffer, Value};

// Entry points that only a device with the feature is ever asked for, as patterns.
const OPTIONAL_CALLS = [
    'images' => '/Image|Sampler/',
    'sub-devices' => '/SubDevices|ReleaseDevice/',
    'shared virtual memory' => '/SVM|KernelExecInfo/',
    'SVM mapping' => '/SVMMap|SVMUnmap/',
    'pipes' => '/Pipe/',
    'device queues' => '/QueueWithProperties|DefaultDevice/',
    'SPIR-V' => '/WithIL|Specialization/',
    'sub-groups' => '/SubGroup/',
    'timers' => '/Timer/',
    'profiling' => '/Profiling/',
    'callbacks' => '/Callback/',
    'built-in kernels' => '/BuiltIn/',
];

/** Scenarios that are named after a feature run only where the device has it. */
function scenarios(Context $context, CommandQueue $queue, Program $program): array
{
    $profiles = hasFeature('profiling');
    $devices = $context->getDevices();
    $binaries = $program->getBinaries();
    $compiled = new Program($context, WORKBENCH_SOURCE);
    $compiled->compile();
    $adds = function (Program $program) use ($context, $queue): bool {
        $program->kernel('add')->run($queue, 4, [$buffer = intBuffer($context), 10]);
        return $buffer->toArray($queue) === [11, 12, 13, 14];
    };
    $isWhole = fn (Program $other) => count($other->getKernelNames()) === 2;
    $tiny = 'kernel void tiny(int number) {}';
    $isTiny = fn (Program $program) => $program->kernel('tiny')->getArgInfo(0, OpenCL::CL_KERNEL_ARG_NAME) === 'number';
    $gather = new ClosureKernel(fn (array $indexes, array &$data) => $data[$indexes[Grid::index()]] += 10);

    return [
        'contexts' => function () {
            $context = Context::create();
            $queue = new CommandQueue($context);
            return $queue->getInfo(OpenCL::CL_QUEUE_CONTEXT) === $context
                && $queue->getInfo(OpenCL::CL_QUEUE_REFERENCE_COUNT) > 0
                && $context->getInfo(OpenCL::CL_CONTEXT_REFERENCE_COUNT) > 0;
        },
        'transfers' => function () use ($context, $queue) {
            [$first, $second, $host] = [new Buffer($context, 16), intBuffer($context), ints(0, 0, 0, 0)];
            $first->fill($queue, ints(9));
            $first->write($queue, ints(8), 4, blocking_write: false);
            $first->writeRect($queue, ints(7), [4], 0, [4], blocking_write: false);
            $second->copy($queue, $first, 8);
            $second->copyRect($queue, $first, [4], [8], [8]);
            $second->migrate($queue);
            $second->readRect($queue, $host, [16]);
            return $host->toArray() === [8, 7, 9, 4] && $second->subBuffer(0, 4)->toArray($queue) === [8]
                && $second->getInfo(OpenCL::CL_MEM_SIZE) === 16;
        },
        'host memory' => function () use ($context, $queue) {
            $buffer = new Buffer($context, 8, OpenCL::CL_MEM_USE_HOST_PTR, ints(1, 2));
            $view = $buffer->map($queue);
            $view[0] = 5;
            $view->unmap();
            $buffer->read($queue, $pinned = HostBuffer::pinned($context, 2, DType::int32));
            return $pinned->toArray() === [5, 2] && $buffer->map($queue)[1] === 2;
        },
        'staging' => withSettings(['staging' => 1, 'staging_min_size' => 1], function () use ($context, $queue) {
            $buffer = new Buffer($context, 16);
            $buffer->write($queue, ints(1, 2, 3, 4));
            $buffer->read($queue, $host = ints(0, 0, 0, 0));
            return $host->toArray() === [1, 2, 3, 4];
        }),
        'events' => function () use ($profiles, $context, $queue) {
            $second = new CommandQueue($context, null, OpenCL::CL_QUEUE_PROFILING_ENABLE);
            [$gate, $events, $all] = [new EventList($context), new EventList(), new EventList()];
            intBuffer($context)->read($queue, $host = ints(0, 0, 0, 0), 0, 0, 0, false, $events, $gate);
            $second->barrier(null, $events);
            $second->marker($events);
            $all->copy($events);
            $gate->setStatus(OpenCL::CL_COMPLETE);
            $all->wait();
            return $host->toArray() === [1, 2, 3, 4] && $all->isComplete()
                && (!$profiles || $all->getProfilingInfo(OpenCL::CL_PROFILING_COMMAND_END, 1) >= 0);
        },
        'callbacks' => function () use ($queue) {
            $queue->marker($events = new EventList());
            $queue->flush();
            // No callback is asked for once the event has ended.
            putenv('SHIM_RUNNING=1');
            try {
                $streams = [$events->stream()];
            } finally {
                putenv('SHIM_RUNNING');
            }
            return stream_select($streams, $none, $none, patienceInSeconds()) === 1 && $events->isComplete();
        },
        'kernels' => fn () => $adds($program)
            && $program->kernel('add')->getWorkGroupInfo(OpenCL::CL_KERNEL_WORK_GROUP_SIZE) >= 1,
        'closures' => function () use ($context, $queue, $gather) {
            try {
                $gather->run($queue, 2, [[3, 4], intBuffer($context)]);
                $queue->finish();
                return false;
            } catch (\OutOfRangeException) {
                // A launch that succeeds leaves its error record as a spare, so every run must end with one.
                $gather->run($queue, 2, [[3, 0], $buffer = intBuffer($context)], events: $events = new EventList());
                $events->wait();
                return $buffer->toArray($queue) === [11, 2, 3, 14];
            } finally {
                // Where the wait failed, the item's error is still to come.
                thrownBy($queue->finish(...));
            }
        },
        // A context remembers what it has built.
        'builds' => fn () => $isTiny(Program::fromSource(Context::create(), $tiny)),
        'cached builds' => withSettings(
            ['cache' => 1],
            fn () => $isTiny(Program::fromSource(Context::create(), $tiny))
        ),
        'binaries' => fn () => $isWhole(Program::fromBinaries($context, $binaries)),
        'compiles' => function () use ($context, $tiny) {
            ($unit = new Program($context, $tiny))->compile();
            return $unit->getBuildInfo(OpenCL::CL_PROGRAM_BUILD_STATUS) === OpenCL::CL_BUILD_SUCCESS;
        },
        'links' => fn () => $isWhole(new Program($context, [$compiled], Program::TYPE_COMPILED_PROGRAM)),
        'images' => function () use ($context, $queue) {
            $make = fn () => new Image($context, [2, 1], OpenCL::CL_RGBA, OpenCL::CL_SIGNED_INT32);
            [$first, $second, $buffer, $host] = [$make(), $make(), new Buffer($context, 32), ints(0, 0, 0, 0)];
            $first->fill($queue, [9, 9, 9, 9]);
            $first->write($queue, ints(1, 2, 3, 4), [1, 1], blocking: false);
            $first->copyToBuffer($queue, $buffer);
            $second->copyFromBuffer($queue, $buffer);
            $first->copy($queue, $second, [1, 1], [0, 0], [1, 0]);
            $first->read($queue, $host, [1, 1], [1, 0]);
            return $host->toArray() === [1, 2, 3, 4] && $second->map($queue)[4] === 9
                && $first->getInfo(OpenCL::CL_IMAGE_WIDTH) === 2 && $context->getSupportedImageFormats() !== []
                && (new Sampler($context))->getInfo(OpenCL::CL_SAMPLER_FILTER_MODE) === OpenCL::CL_FILTER_NEAREST;
        },
        'sub-devices' => fn () => count($devices->partition([OpenCL::CL_DEVICE_PARTITION_BY_COUNTS, 1, 1])) === 2,
        'shared virtual memory' => function () use ($context, $queue, $program) {
            $svm = new SvmBuffer($context, 16);
            $svm->fill($queue, ints(1));
            $svm->write($queue, ints(5), 4, blocking_write: false);
            $svm->migrate($queue);
            $add = $program->kernel('add');
            $add->setSvmBuffers([$svm]);
            $add->run($queue, 4, [$svm, 1]);
            $view = $svm->map($queue);
            $values = $view->toArray();
            $view->unmap();
            return $values === [6, 2, 2, 2];
        },
        'pipes' => fn () => (new Pipe($context, 4, 8))->getInfo(OpenCL::CL_PIPE_PACKET_SIZE) === 4,
        'device queues' => function () use ($context) {
            $properties = OpenCL::CL_QUEUE_ON_DEVICE | OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
            $onDevice = new CommandQueue(new Context($context->getDevices()), null, $properties);
            $onDevice->makeDefault();
            return $onDevice->getInfo(OpenCL::CL_QUEUE_PROPERTIES) === [$properties];
        },
        'SPIR-V' => fn () => Program::fromIL($context, seriesModule(), null, [7 => Value::of(2, DType::int32)])
            ->getKernelNames() === ['series'],
        'sub-groups' => fn () => $program->kernel('add')->getSubGroupInfo(OpenCL::CL_KERNEL_MAX_NUM_SUB_GROUPS) >= 0,
        'timers' => fn () => $devices->getTimers()['host'] > 0,
        'built-in kernels' => function () use ($context, $devices) {
            $name = strtok($devices->getInfo(0, OpenCL::CL_DEVICE_BUILT_IN_KERNELS), ';');
            return (new Program($context, $name, Program::TYPE_BUILTIN_KERNEL))->getContext() === $context;
        },
        'unloading' => function () use ($devices) {
            $platform = $devices->getInfo(0, OpenCL::CL_DEVICE_PLATFORM);
            $platform->unloadCompiler();
            return $platform->getInfo(0, OpenCL::CL_PLATFORM_NAME) !== '';
        },
    ];
}

function withSettings(array $settings, callable $scenario): callable
{
    return function () use ($settings, $scenario) {
        array_walk($settings, fn ($value, $name) => ini_set("rindow_opencl.$name", $value));
        try {
            return $scenario();
        } finally {
            array_walk($settings, fn ($value, $name) => ini_restore("rindow_opencl.$name"));
        }
    };
}
