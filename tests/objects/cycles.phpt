--TEST--
Cycles through the objects that the extension holds are collected
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DeviceArray, DType, EventList, HostBuffer};
use Rindow\OpenCL\{Image, Kernel, OpenCL, Pipe, Program, Sampler, SvmBuffer};

require __DIR__ . '/../support/objects.php';

/** Ties a knot from $inner to what $outer makes of it, and tells whether both are freed. */
function collected(callable $inner, callable $outer): bool
{
    $held = $inner();
    $held->knot = $outer($held);
    $reference = WeakReference::create($held);
    unset($held);
    gc_collect_cycles();
    return $reference->get() === null;
}

$samples = new Samples();
$context = fn () => new class ($samples->context->getDevices()) extends Context {
    public mixed $knot;
};
$queue = fn () => new class ($samples->context) extends CommandQueue {
    public mixed $knot;
};
$buffer = fn () => new class ($samples->context, 64, dtype: DType::int32) extends Buffer {
    public mixed $knot;
};
$host = fn () => new class (16, DType::int32) extends HostBuffer {
    public mixed $knot;
};
$program = function () use ($samples) {
    $program = new class ($samples->context, classicSource()) extends Program {
        public mixed $knot;
    };
    $program->build();
    return $program;
};
$bound = function (Buffer $buffer) use ($samples) {
    $kernel = $samples->object(Kernel::class);
    $kernel->setArg(0, $buffer);
    return $kernel;
};

$knots = [
    'queue' => [$context, fn ($c) => new CommandQueue($c)],
    'program' => [$context, fn ($c) => new Program($c, 'int;')],
    'buffer' => [$context, fn ($c) => new Buffer($c, 4)],
    'user event' => [$context, fn ($c) => new EventList($c)],
    'pinned memory' => [$context, fn ($c) => HostBuffer::pinned($c, 4, DType::int8)],
    'kernel' => [$program, fn ($p) => new Kernel($p, 'saxpy')],
    'bound argument' => [$buffer, $bound],
    'sub-buffer' => [$buffer, fn ($b) => $b->subBuffer(0, 4)],
    'mapped buffer' => [$buffer, fn ($b) => $b->map($samples->queue)],
    'mapping queue' => [$queue, fn ($q) => $samples->object(Buffer::class)->map($q)],
    'array' => [$queue, fn ($q) => DeviceArray::fromArray([1], null, $q)],
    'lazy view' => [$queue, fn ($q) => (DeviceArray::fromArray([1], null, $q) + 1)['::-1']],
    'iterator' => [$queue, fn ($q) => DeviceArray::fromArray([1], null, $q)->getIterator()],
    'array of a buffer' => [$buffer, fn ($b) => DeviceArray::fromBuffer($b, null, $samples->queue)],
    'host pointer' => [$host, fn ($h) => new Buffer($samples->context, 64, OpenCL::CL_MEM_USE_HOST_PTR, $h)],
];
if ($samples->object(Image::class) !== null) {
    $knots['image'] = [$context, fn ($c) => new Image($c, [4, 4])];
    $knots['sampler'] = [$context, fn ($c) => new Sampler($c)];
    $knots['image of a buffer'] = [$buffer, fn ($b) => Image::fromBuffer($b, [4])];
}
if ($samples->object(SvmBuffer::class) !== null) {
    $knots['svm'] = [$context, fn ($c) => new SvmBuffer($c, 4)];
}
if ($samples->object(Pipe::class) !== null) {
    $knots['pipe'] = [$context, fn ($c) => new Pipe($c, 4, 4)];
}
show(array_keys(array_filter($knots, fn (array $knot) => !collected(...$knot))));
?>
--EXPECT--
[]
