<?php

// A valid call of every method, found by reflection, for tests that spoil one part of it at a time.

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DeviceList, DType, EventList, HostBuffer, Image, Kernel, LocalMemory};
use Rindow\OpenCL\{MappedBuffer, OpenCL, Pipe, PlatformList, Program, Sampler, SvmBuffer, Value};
use Rindow\OpenCL\{Atomic, ClosureKernel, DeviceArray, Fft, Grid, Group, LinAlg, Philox};

require_once __DIR__ . '/classic.php';
require_once __DIR__ . '/features.php';

/** The extension's classes other than its exceptions, by short name. */
function extensionClasses(): array
{
    $classes = [];
    foreach ((new ReflectionExtension('rindow_opencl'))->getClasses() as $class) {
        if (!$class->implementsInterface(Throwable::class)) {
            $classes[$class->getShortName()] = $class;
        }
    }
    ksort($classes);
    return $classes;
}

final class Samples
{
    private const SOURCE = 'kernel void nothing(global int *unused) {}';

    private const QUERIES = [
        'Buffer::getInfo' => OpenCL::CL_MEM_SIZE,
        'CommandQueue::getInfo' => OpenCL::CL_QUEUE_PROPERTIES,
        'Context::getInfo' => OpenCL::CL_CONTEXT_NUM_DEVICES,
        'DeviceList::getInfo' => OpenCL::CL_DEVICE_NAME,
        'EventList::getInfo' => OpenCL::CL_EVENT_COMMAND_TYPE,
        'EventList::getProfilingInfo' => OpenCL::CL_PROFILING_COMMAND_END,
        'Image::getInfo' => OpenCL::CL_IMAGE_WIDTH,
        'Kernel::getArgInfo' => OpenCL::CL_KERNEL_ARG_NAME,
        'Kernel::getInfo' => OpenCL::CL_KERNEL_NUM_ARGS,
        'Kernel::getSubGroupInfo' => OpenCL::CL_KERNEL_MAX_NUM_SUB_GROUPS,
        'Kernel::getWorkGroupInfo' => OpenCL::CL_KERNEL_WORK_GROUP_SIZE,
        'Pipe::getInfo' => OpenCL::CL_PIPE_PACKET_SIZE,
        'PlatformList::getInfo' => OpenCL::CL_PLATFORM_NAME,
        'Program::getBuildInfo' => OpenCL::CL_PROGRAM_BUILD_STATUS,
        'Program::getInfo' => OpenCL::CL_PROGRAM_NUM_DEVICES,
        'Sampler::getInfo' => OpenCL::CL_SAMPLER_FILTER_MODE,
    ];

    /** Methods whose valid call needs a feature that a device may lack, or input that is not made here. */
    private const OPTIONAL = [
        'Buffer::forget', 'Buffer::persistent', 'Buffer::persistentKeys', 'CommandQueue::makeDefault',
        'DeviceList::getTimers', 'DeviceList::partition', 'EventList::getProfilingInfo', 'Image::fromBuffer',
        'Image::fromGd', 'Image::toGd', 'Kernel::getSubGroupInfo', 'Kernel::setSvmBuffers', 'Program::fromIL',
        'SvmBuffer::migrate', 'DeviceArray::forget', 'DeviceArray::fromGd', 'DeviceArray::persistent',
        'DeviceArray::toGd',
    ];

    /** The sample DeviceArray is empty, which spares a compile for each method. These need an element. */
    private const NEED_ELEMENT = '/^(arg)?(min|max)$|^offset|^convolve|^correlate/';

    public readonly Context $context;
    public readonly CommandQueue $queue;
    private Program $built;

    public function __construct()
    {
        $this->context = Context::create();
        $this->queue = new CommandQueue($this->context, null, OpenCL::CL_QUEUE_PROFILING_ENABLE);
        $this->built = Program::fromSource($this->context, self::SOURCE);
    }

    /** A new working object, or null if the class has no instances or the device lacks the feature. */
    public function object(string $class): ?object
    {
        return match ($class) {
            OpenCL::class, DType::class, Grid::class, Group::class, Atomic::class, Philox::class => null,
            Fft::class => null,
            LinAlg::class => null,
            PlatformList::class => deviceInfo(OpenCL::CL_DEVICE_PLATFORM, $this->context),
            DeviceList::class => $this->context->getDevices(),
            Context::class => $this->context,
            CommandQueue::class => $this->queue,
            Program::class => $this->built,
            Kernel::class => $this->boundKernel(),
            EventList::class => $this->completedEvent(),
            Buffer::class => Buffer::fromArray($this->context, range(1, 16), DType::int32),
            HostBuffer::class => new HostBuffer(16, DType::int32),
            MappedBuffer::class => $this->object(Buffer::class)->map($this->queue),
            Image::class => hasFeature('images', $this->context) ? new Image($this->context, [4, 4]) : null,
            Sampler::class => hasFeature('images', $this->context) ? new Sampler($this->context) : null,
            Pipe::class => hasFeature('pipes', $this->context) ? new Pipe($this->context, 4, 4) : null,
            SvmBuffer::class => hasFeature('shared virtual memory', $this->context)
                ? new SvmBuffer($this->context, 64, 0, DType::int32)
                : null,
            ClosureKernel::class => new ClosureKernel(fn () => null),
            DeviceArray::class => DeviceArray::fromArray([], DType::int64, $this->queue),
            LocalMemory::class => new LocalMemory(4),
            Value::class => Value::of(1, DType::int32),
            default => new $class(),
        };
    }

    /** Every public method that works here, by "Class::method". It prints those that should work and don't. */
    public function methods(): array
    {
        $methods = [];
        foreach (extensionClasses() as $short => $class) {
            if ($class->getNamespaceName() !== 'Rindow\OpenCL' || $this->object($class->name) === null) {
                continue;
            }
            foreach ($class->getMethods(ReflectionMethod::IS_PUBLIC) as $method) {
                $label = "$short::$method->name";
                if ($method->class !== $class->name || preg_match('/offsetUnset|__unserialize/', $label)) {
                    continue;
                }
                $error = thrownBy(fn () => $this->call($method));
                if ($error === null) {
                    $methods[$label] = $method;
                } elseif (!in_array($label, self::OPTIONAL, true)) {
                    echo "the sample call of $label failed: {$error->getMessage()}\n";
                }
            }
        }
        return $methods;
    }

    /** Makes the valid call, but for $changes, on $target or a new object. */
    public function call(ReflectionMethod $method, array $changes = [], ?object $target = null): mixed
    {
        $arguments = $changes + $this->arguments($method);
        if ($method->isConstructor() && $target === null) {
            return new ($method->class)(...$arguments);
        }
        if ($method->class === DeviceArray::class && preg_match(self::NEED_ELEMENT, $method->name)) {
            $target ??= DeviceArray::fromArray([1], DType::int64, $this->queue);
        }
        $target ??= match ($method->name) {
            'diagonal', 'trace' => DeviceArray::fromArray([[]], DType::int64, $this->queue),
            'mapRows' => DeviceArray::fromArray([[1]], DType::int64, $this->queue),
            'build', 'compile' => new Program($this->context, self::SOURCE),
            'setStatus' => new EventList($this->context),
            default => $method->isStatic() ? null : $this->object($method->class),
        };
        return $method->invokeArgs($target, $arguments);
    }

    /** The classes of the extension that a parameter takes. */
    public static function classesOf(ReflectionParameter $parameter): array
    {
        preg_match_all('/Rindow[\w\\\\]+|object/', (string) $parameter->getType(), $names);
        return str_replace('object', HostBuffer::class, $names[0]);
    }

    private function arguments(ReflectionMethod $method): array
    {
        $label = $method->getDeclaringClass()->getShortName() . "::$method->name";
        $arguments = [];
        foreach (array_slice($method->getParameters(), 0, $method->getNumberOfRequiredParameters()) as $parameter) {
            $class = self::classesOf($parameter)[0] ?? null;
            $arguments[$parameter->name] = $class ? $this->object($class) : $this->value($label, $parameter);
        }
        return $method->class === DeviceArray::class ? $this->arrayArguments($method->name) + $arguments : $arguments;
    }

    /** Where the name of a parameter does not tell enough. */
    private function arrayArguments(string $method): array
    {
        return match ($method) {
            '__set_state' => ['state' => (array) $this->object(DeviceArray::class)],
            'concat', 'stack' => ['arrays' => [$this->object(DeviceArray::class)]],
            'fromBuffer' => ['queue' => $this->queue],
            'load' => ['file' => __DIR__ . '/../formats/npy/int64.npy'],
            'save' => ['file' => 'php://memory'],
            'loadAll' => ['file' => __DIR__ . '/../formats/named/none.safetensors'],
            'saveAll' => ['file' => 'php://memory', 'arrays' => [], 'format' => 'safetensors'],
            'reshape' => ['shape' => [0]],
            'map' => ['callback' => fn (int $x) => $x],
            'mapRows' => ['callback' => fn (array $row) => $row[0]],
            'reduce', 'scan' => ['callback' => fn (int $x, int $y) => $x * $y],
            'filter' => ['keep' => $this->object(DeviceArray::class)->gt(0)],
            'topK' => ['k' => 0],
            'convolve', 'correlate' => ['kernel' => DeviceArray::ones(1, DType::int64, $this->queue)],
            'interp' => array_fill_keys(['xp', 'fp'], DeviceArray::ones(1, DType::int64, $this->queue)),
            'groupBy' => ['reduction' => 'sum'],
            'moveAxis' => ['source' => 0, 'destination' => 0],
            'broadcastTo' => ['shape' => [2, 0]],
            'windows' => ['lengths' => 0],
            'pick' => [[]],
            'put', 'addAt' => ['indexes' => [[]], 'values' => 1],
            default => [],
        };
    }

    private function value(string $label, ReflectionParameter $parameter): mixed
    {
        return match ($parameter->name) {
            'param_name' => self::QUERIES[$label],
            'index', 'offset', 'arg_index', 'execution_status' => 0,
            'dtype' => DType::int32,
            'size', 'packet_size', 'max_packets' => 16,
            'global_work_size', 'global', 'values', 'color' => [1],
            'region', 'shape' => [4],
            'properties' => [OpenCL::CL_DEVICE_PARTITION_EQUALLY, 1],
            'buffers' => [],
            'arg_value' => $this->object(Buffer::class),
            'sources' => self::SOURCE,
            'binaries' => $this->built->getBinaries(),
            'path' => __DIR__ . '/classic.cl',
            'name' => 'nothing',
            'kernel' => fn () => null,
            'args' => [],
            'bytes', 'raw' => $label === 'LocalMemory::__construct' ? 4 : str_repeat('x', 64),
            'stream' => fopen('data:,' . str_repeat('x', 64), 'r'),
            default => 1,
        };
    }

    private function boundKernel(): Kernel
    {
        $kernel = $this->built->kernel('nothing');
        $kernel->setArg(0, $this->object(Buffer::class));
        return $kernel;
    }

    private function completedEvent(): EventList
    {
        $this->object(Buffer::class)->write($this->queue, ints(1), 4, events: $events = new EventList());
        $events->wait();
        return $events;
    }
}
