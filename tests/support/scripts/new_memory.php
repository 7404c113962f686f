<?php

// A page for php-fpm. With ?leave it fills memory with a secret; else it looks for that in new memory, in every way.

use Rindow\OpenCL\{Buffer, ClosureKernel, CommandQueue, Context, DeviceArray, DType, EventList, Grid, HostBuffer};
use Rindow\OpenCL\{Image, OpenCL, Program, SvmBuffer};

require __DIR__ . '/../features.php';

const SIZE = 4096;

$queue = CommandQueue::shared();
$context = $queue->getContext();
$has = fn (string $feature) => hasFeature($feature, $context);
$buffer = fn (int $flags = 0) => new Buffer($context, SIZE, $flags, dtype: DType::uint8);
$svm = fn () => new SvmBuffer($context, SIZE, 0, DType::uint8);
$image = fn (array $shape = [32, 32]) => new Image($context, $shape, OpenCL::CL_RGBA, OpenCL::CL_UNSIGNED_INT8);
$host = fn (string $bytes) => HostBuffer::fromString($bytes, DType::uint8);
$secret = str_repeat('S', SIZE);
$own = str_repeat('o', SIZE);

if (isset($_GET['leave'])) {
    for ($i = 0; $i < 50; $i++) {
        ($kept[] = $buffer())->writeString($queue, $secret);
        $has('shared virtual memory') && ($kept[] = $svm())->writeString($queue, $secret);
        $has('images') && ($kept[] = $image())->write($queue, $host($secret));
    }
    $kept = [];
    // These come from the pool, and outlive the request.
    Buffer::persistent($context, 'unwritten', fn () => $buffer());
    $early = $buffer();
    $early->writeString($queue, 'oooo');
    Buffer::persistent($context, 'made early', fn () => $early);
    Buffer::persistent($context, 'half used', function () use ($buffer, $queue) {
        $made = $buffer();
        $made->map($queue, OpenCL::CL_MAP_WRITE)[0] = ord('o');
        return $made;
    });
    exit("left\n");
}

$copy = Program::fromSource($context, 'kernel void copy(global const uchar* in, global uchar* out) {
    out[get_global_id(0)] = in[get_global_id(0)];
}')->kernel('copy');
$read = fn (Buffer|SvmBuffer $memory, ?CommandQueue $in = null) => $memory->readString($in ?? $queue);
$blank = fn () => Buffer::fromString($context, str_repeat("\0", SIZE), DType::uint8);
$pixels = function (Image $image) use ($queue) {
    $image->read($queue, $pixels = new HostBuffer(4 * array_product($image->getShape()), DType::uint8));
    return $pixels->dump();
};
// Gives new memory to $use, and reads all of it afterwards.
$after = fn (callable $use, ?callable $make = null) => function () use ($use, $make, $buffer, $read, $pixels, &$kept) {
    $use($memory = $kept[] = ($make ?? $buffer)());
    return $memory instanceof Image ? $pixels($memory) : $read($memory);
};
$viewed = function (object $memory, int $flags = OpenCL::CL_MAP_READ) use ($queue, &$kept) {
    return ($kept[] = $memory)->map($queue, $flags)->dump();
};

// Each case gives bytes, of which this many are its own and the rest must be zero.
$cases = [
    'read' => [0, $after(fn () => null)],
    'host memory' => [0, $after(fn () => null, fn () => $buffer(OpenCL::CL_MEM_ALLOC_HOST_PTR))],
    'write at the start' => [5, $after(fn ($b) => $b->writeString($queue, 'ooooo'))],
    'write in the middle' => [5, $after(fn ($b) => $b->writeString($queue, 'ooooo', 1001))],
    'writes backwards' => [2, $after(fn ($b) => [$b->writeString($queue, 'o', 9), $b->writeString($queue, 'o', 3)])],
    'fill' => [7, $after(fn ($b) => $b->fill($queue, $host('o'), 7, 100))],
    'block' => [6, $after(fn ($b) => $b->writeRect($queue, $host($own), [2, 3], buffer_row_pitch: 16))],
    'copy to it' => [9, $after(fn ($b) => $b->copy($queue, Buffer::fromString($context, $own), 9, 0, 50))],
    'copy from it' => [0, $after(fn ($b) => $b->copy($queue, $buffer()), $blank)],
    'refused write' => [0, $after(fn ($b) => thrownBy(fn () => $b->write($queue, $host('short'))))],
    'sub-buffer' => [0, fn () => $read($buffer()->subBuffer(1024))],
    'write through a sub-buffer' => [1, $after(fn ($b) => $b->subBuffer(1024)->writeString($queue, 'o'))],
    'view' => [0, fn () => $viewed($buffer())],
    'invalidated view' => [0, fn () => $viewed($buffer(), OpenCL::CL_MAP_WRITE_INVALIDATE_REGION)],
    'migration' => [0, $after(fn ($b) => $b->migrate($queue, OpenCL::CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED))],
    'pinned' => [0, fn () => HostBuffer::pinned($context, SIZE, DType::uint8)->dump()],
    'kernel reads' => [0, $after(fn ($b) => $copy->run($queue, SIZE, [$buffer(), $b]), $blank)],
    'kernel writes a part' => [3, $after(fn ($b) => $copy->run($queue, 3, [Buffer::fromString($context, $own), $b]))],
    'closure' => [1, $after(fn ($b) => (new ClosureKernel(function (array &$out): void {
        $out[Grid::index()] = 111;
    }))->run($queue, 1, [$b]))],
    'array over it' => [0, fn () => DeviceArray::fromBuffer($buffer())->copy()->readString()],
    'the spare end of an array' => [SIZE - 100, function () use ($context, $own, $buffer, $read) {
        $context->trimPool();
        DeviceArray::fromString(substr($own, 100), DType::uint8)->copy()->readString();
        // Its own bytes may show, but here they are cleared with the rest.
        return str_replace('o', "\0", $read($buffer())) . substr($own, 100);
    }],
    'persistent' => [0, fn () => $read(Buffer::persistent($context, 'unwritten', $blank))],
    'persistent, made early' => [4, fn () => $read(Buffer::persistent($context, 'made early', $blank))],
    'persistent, half used' => [1, fn () => $read(Buffer::persistent($context, 'half used', $blank))],
];
if ($has('shared virtual memory')) {
    $cases += [
        'SVM' => [5, $after(fn ($s) => $s->writeString($queue, 'ooooo', 8), $svm)],
        'SVM view' => [0, fn () => $viewed($svm())],
        'SVM in a kernel' => [0, $after(fn ($b) => $copy->run($queue, SIZE, [$svm(), $b]), $blank)],
    ];
}
if ($has('images')) {
    $cases += [
        'image' => [0, $after(fn () => null, $image)],
        'image, filled in part' => [16, $after(fn ($i) => $i->fill($queue, [111, 111, 111, 111], [2, 2]), $image)],
        'image to a buffer' => [0, $after(fn ($b) => $image()->copyToBuffer($queue, $b))],
        'image over a buffer' => [0, fn () => $pixels(Image::fromBuffer($buffer(), [SIZE / 4]))],
        'image view' => [0, fn () => $viewed($image([5, 31]))],
        'view of a volume' => [120, function () use ($image, $queue, $pixels) {
            ($volume = $image([5, 3, 2]))->fill($queue, [111, 111, 111, 111]);
            $view = $volume->map($queue, OpenCL::CL_MAP_READ | OpenCL::CL_MAP_WRITE, [2, 2, 2], [1, 1, 0])->dump();
            return str_replace('o', "\0", $view) . $pixels($volume);
        }],
    ];
}
// From here on the context has more than one order.
$cases += [
    'read in a later queue' => [SIZE, function () use ($buffer, $queue, $host, $own, $read, $context) {
        ($written = $buffer())->write($queue, $host($own), blocking_write: false);
        return $read($written, new CommandQueue($context));
    }],
    'cancelled write' => [0, $after(function ($b) use ($context, $queue, $host, $own) {
        $b->write($queue, $host($own), blocking_write: false, wait_events: $gate = new EventList($context));
        $gate->setStatus(-1);
    })],
    'read before a held write' => [0, function () use ($buffer, $context, $queue, $host, $read) {
        ($held = $buffer())->fill($queue, $host('o'), wait_events: $gate = new EventList($context));
        $bytes = $read($held, new CommandQueue($context));
        $gate->setStatus(OpenCL::CL_COMPLETE);
        return $bytes;
    }],
];
if ($has('out-of-order queues')) {
    $cases['out of order'] = [3, $after(function ($b) use ($context, $copy, $own) {
        $loose = new CommandQueue($context, null, OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE);
        $copy->run($loose, 3, [Buffer::fromString($context, $own), $b]);
        $loose->finish();
    })];
}
foreach ($cases as $name => [$count, $case]) {
    // Memory that this request has used is not cleared again.
    $queue->finish();
    $context->trimPool();
    if (($seen = str_replace("\0", '', $case())) !== str_repeat('o', $count)) {
        echo "$name shows ", strlen($seen), " bytes, of which ", substr_count($seen, 'S'), " are the secret\n";
    }
}
echo "looked\n";
