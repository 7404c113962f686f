<?php

// The ways around NVIDIA's faults are valid OpenCL, so any driver can check them under that name.

namespace Rindow\OpenCL\Tests\Faults;

use Rindow\OpenCL\{DType, EventList, HostBuffer, Image, OpenCL, OpenCLException, Program};

require __DIR__ . '/../workbench.php';
require __DIR__ . '/Shim.php';

$shim = Shim::posingAsNvidia();
[$context, $queue, $program] = workbench();

/** Prints what $work returns, and how often it made each of the named calls. */
$report = function (string $title, array $names, callable $work) use ($shim): void {
    $shim->newCalls();
    $result = implode(' ', $work());
    $counts = $shim->newCallCounts();
    echo "$title: $result; ", implode(', ', array_map(fn ($name) => "$name " . ($counts[$name] ?? 0), $names)), "\n";
};

$buffer = intBuffer($context, [1, 2, 3, 4]);
$report('sub-buffers', ['clCreateSubBuffer', 'clReleaseMemObject'], function () use ($buffer, $queue, $program) {
    foreach ([2, 3, 2] as $count) {
        $program->kernel('add')->run($queue, $count, [$buffer->subBuffer(0, 4 * $count), 10]);
    }
    return $buffer->toArray($queue);
});

$report('migration', ['clEnqueueMigrateMemObjects'], function () use ($buffer, $context, $queue) {
    $buffer->migrate($queue, OpenCL::CL_MIGRATE_MEM_OBJECT_HOST, $events = new EventList());
    $buffer->migrate($queue, 0, $events);
    $gate = new EventList($context);
    $buffer->migrate($queue, 0, $events, $gate);
    $gate->setStatus(OpenCL::CL_COMPLETE);
    $events->wait();
    return [count($events), 'events,', ...$buffer->toArray($queue)];
});

$report('absent kernels', ['clCreateKernel'], fn () => array_map(function (string $name) use ($program) {
    try {
        return $program->kernel($name)::class;
    } catch (OpenCLException $e) {
        return $e->getCode();
    }
}, ['absent', 'absent', 'lacking']));

// Only a launch in groups that the extension chose is tried again.
$report('narrow range', ['clEnqueueNDRangeKernel'], function () use ($context, $queue, $shim) {
    ini_set('rindow_opencl.grouping', 'auto');
    $source = 'kernel void last(global int* out) { if (get_global_id(1) == 4095) { out[0] = 9; } }';
    $shim->fail('clEnqueueNDRangeKernel', 1, 1, OpenCL::CL_OUT_OF_HOST_MEMORY);
    Program::fromSource($context, $source)->kernel('last')->run($queue, [1, 4096], [$out = intBuffer($context, [0])]);
    return $out->toArray($queue);
});

$redsOf = function (Image $image) use ($queue): array {
    $image->read($queue, $pixels = new HostBuffer(48, DType::int32));
    return array_column(array_chunk($pixels->toArray(), 4), 0);
};
$blank = fn (array $shape, int $type) => new Image(
    $context,
    $shape,
    OpenCL::CL_RGBA,
    OpenCL::CL_SIGNED_INT32,
    type: $type,
    host_buffer: new HostBuffer(48, DType::int32),
);
$copies = ['clEnqueueCopyImage'];
$layers = $blank([4, 3], OpenCL::CL_MEM_OBJECT_IMAGE1D_ARRAY);
$volume = fn () => $blank([2, 2, 3], OpenCL::CL_MEM_OBJECT_IMAGE3D);

$report('buffer to 1D array', $copies, function () use ($context, $layers, $queue, $redsOf) {
    $layers->copyFromBuffer($queue, intBuffer($context, range(0, 19)), [2, 2], [1, 1], 16);
    return $redsOf($layers);
});

$report('1D array to buffer', $copies, function () use ($context, $layers, $queue) {
    $layers->copyToBuffer($queue, $target = intBuffer($context, array_fill(0, 9, 0)), [1, 2], [2, 1], 4);
    return $target->toArray($queue);
});

$report('1D array to 3D image', $copies, function () use ($layers, $queue, $redsOf, $volume) {
    ($image = $volume())->copy($queue, $layers, [2, 2], [1, 1], [0, 0, 1]);
    return $redsOf($image);
});

// The first layer is queued, so a wait for the queue would never end.
$report('held copy that fails midway', $copies, function () use ($context, $layers, $queue, $redsOf, $shim, $volume) {
    $gate = new EventList($context);
    $image = $volume();
    $shim->fail('clEnqueueCopyImage', 2, 2, OpenCL::CL_OUT_OF_HOST_MEMORY);
    $copy = fn () => $image->copy($queue, $layers, [2, 2], [1, 1], wait_events: $gate);
    $codes = [];
    foreach ([$copy, $queue->finish(...)] as $call) {
        try {
            $call();
        } catch (OpenCLException $e) {
            $codes[] = $e->getCode();
        }
    }
    $gate->setStatus(OpenCL::CL_COMPLETE);
    return [...$codes, ...array_slice($redsOf($image), 0, 4)];
});

$report('held 3D fill', ['clEnqueueCopyBufferToImage'], function () use ($context, $queue, $redsOf, $volume) {
    $gate = new EventList($context);
    ($image = $volume())->fill($queue, [7, 0, 0, 0], [1, 2, 2], [1, 0, 1], wait_events: $gate);
    $gate->setStatus(OpenCL::CL_COMPLETE);
    return $redsOf($image);
});
