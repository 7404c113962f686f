<?php

namespace Rindow\OpenCL\Tests\Fuzz;

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DeviceList, DType, EventList, HostBuffer, Image, LocalMemory};
use Rindow\OpenCL\{Pipe, PlatformList, Program, Sampler, SvmBuffer, Value};
use Rindow\OpenCL\{BuildException, ClosureKernel, DeviceArray, Grid, Kernel, MappedBuffer, OpenCLException};

/** The objects that blind calls use: a working set that fits together, and a few that earlier calls returned. */
final class Stock
{
    /** No argument can make these kernels go out of bounds, the one thing that the extension does not guard. */
    public const SOURCE = <<<'CL'
        kernel void touch(global uchar* data, int number, local int* scratch, float4 vector)
        {
            if (data && get_global_id(0) == 0) {
                data[0] = number + (vector.x > 0);
            }
        }
        #ifdef __IMAGE_SUPPORT__
        kernel void look(read_only image2d_t image, sampler_t sampler) {}
        #endif
        CL;

    private array $working = [];
    private array $returned = [];
    private readonly Program $program;
    private ?CommandQueue $arrayQueue;

    /** Without $fullArrays most DeviceArrays are empty, since nearly each new expression costs a compile. */
    public function __construct(public readonly Context $context, private readonly bool $fullArrays)
    {
        $this->program = Program::fromSource($context, self::SOURCE);
        $this->renew();
    }

    /** Takes the arguments of the kernel "touch". Items past the end of $data fail, and a later call throws that. */
    public static function closure(): \Closure
    {
        return static function (array &$data, int $number, mixed $scratch = null, array $vector = [1]): void {
            $data[Grid::index()] = $number + (int) ($vector[0] > 0);
        };
    }

    /** Replaces the working set, which blind calls wear out. */
    public function renew(): void
    {
        $context = $this->context;
        $properties = pick([0, 2, hasFeature('out-of-order queues') ? 3 : 0]);
        $queue = new CommandQueue($context, null, $properties);
        $this->arrayQueue = $properties !== 3 && chance(0.5) ? $queue : null;
        $kernel = $this->program->kernel('touch');
        $kernel->setArgs(new Buffer($context, 64), 1, new LocalMemory(16), [1, 2, 3, 4]);
        $queue->marker($events = new EventList());
        $this->working = array_filter([
            Context::class => $context,
            PlatformList::class => new PlatformList(),
            DeviceList::class => $context->getDevices(),
            CommandQueue::class => $queue,
            Program::class => $this->working[Program::class] ?? $this->program,
            Kernel::class => $kernel,
            ClosureKernel::class => new ClosureKernel(self::closure()),
            DeviceArray::class => $this->newArray(),
            EventList::class => $events,
            Buffer::class => new Buffer($context, 1024, dtype: pick([DType::uint8, DType::float32])),
            HostBuffer::class => new HostBuffer(1024, pick([DType::uint8, DType::float32])),
            MappedBuffer::class => (new Buffer($context, 256))->map($queue),
            LocalMemory::class => new LocalMemory(64),
            Value::class => Value::of(1, DType::int32),
            OpenCLException::class => new OpenCLException('made by hand', -5),
            BuildException::class => new BuildException('made by hand', 12345),
            Image::class => hasFeature('images') ? new Image($context, [8, 8]) : null,
            Sampler::class => hasFeature('images') ? new Sampler($context) : null,
            SvmBuffer::class => hasFeature('shared virtual memory')
                ? new SvmBuffer($context, 1024, dtype: DType::uint8)
                : null,
            Pipe::class => hasFeature('pipes') ? new Pipe($context, 4, 16) : null,
            \GdImage::class => extension_loaded('gd') ? pick(['imagecreate', 'imagecreatetruecolor'])(5, 3) : null,
        ], is_object(...));
    }

    /** Keeps an object in place of an older one, which is thereby destroyed at a random time. */
    public function add(mixed $value): void
    {
        if (is_array($value) && ($value[0] ?? null) instanceof DeviceArray) {
            array_map($this->add(...), $value);
        } elseif (is_object($value) && (!$value instanceof DeviceArray || $this->isCheap($value))) {
            $this->returned[$value::class][mt_rand(0, 3)] = $value;
        }
    }

    public function get(string $class): ?object
    {
        $usual = $class === DeviceArray::class && chance(0.5) ? $this->newArray() : $this->working[$class] ?? null;
        // Most objects should share a context, or few calls would get past that check.
        $useUsual = $usual !== null && chance($class === Context::class ? 0.85 : 0.55);
        $object = $useUsual || empty($this->returned[$class]) ? $usual : pick($this->returned[$class]);
        // A list that is appended to itself again and again would rightly reach the memory limit.
        $isList = $object instanceof EventList || $object instanceof DeviceList;
        try {
            return $isList && count($object) > 200 ? null : $object;
        } catch (\LogicException) {
            return $object;
        }
    }

    public function any(): ?object
    {
        return $this->get(pick(array_keys($this->working + $this->returned)));
    }

    private function newArray(): DeviceArray
    {
        $full = [[[1, 2, 3], [4, 0, 6]], [2, 0, 1]];
        $values = pick($this->fullArrays ? [...$full, ...$full, [], [[5]]] : (chance(0.03) ? $full : [[], [[], []]]));
        $dtype = $this->fullArrays ? pick([DType::int64, DType::float32, DType::uint8, DType::bool]) : DType::int64;
        return DeviceArray::fromArray($values, $dtype, $this->arrayQueue);
    }

    /** A lazy array may be vast, and so may the other axes of an empty one. Reading either would only take long. */
    private function isCheap(DeviceArray $array): bool
    {
        return array_product(array_filter($array->shape())) <= 1024 && ($this->fullArrays || $array->size() === 0);
    }
}
