--TEST--
20,000 objects of each class leave resident memory, the PHP heap and open files as they were
--SKIPIF--
<?php

require __DIR__ . '/../support/process.php';
skipUnlessMemoryIsMeasurable();
?>
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DeviceList, DType, EventList, HostBuffer, Image, LocalMemory};
use Rindow\OpenCL\{DeviceArray, OpenCL, OpenCLException, Pipe, PlatformList, Program, Sampler, SvmBuffer, Value};

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/workbench.php';
const BATCHES = 10;
const CYCLES_IN_BATCH = 2000;
// Half of what a leak of malloc's smallest block in each cycle would come to.
const SLACK_IN_BATCH = 16 * CYCLES_IN_BATCH;

[$context, $queue, $program] = workbench();
$devices = $context->getDevices();
$platform = $devices->getInfo(0, OpenCL::CL_DEVICE_PLATFORM);
$buffer = new Buffer($context, 4096, dtype: DType::int32);
$host = fn () => new HostBuffer(64, DType::int32);

// Mesa keeps the memory of as many queues as were ever alive at once, so there each is finished before it is dropped.
$isMesa = platformInfo(OpenCL::CL_PLATFORM_NAME) === 'rusticl';
array_map(fn () => new CommandQueue($context), range(1, $isMesa ? 24 : 1));

$cycles = array_filter([
    'PlatformList' => fn () => new PlatformList(),
    'DeviceList' => fn () => new DeviceList($platform),
    'Context' => fn () => new Context($devices),
    'persistent Context' => fn () => Context::persistent(),
    'CommandQueue' => fn () => $isMesa ? (new CommandQueue($context))->finish() : new CommandQueue($context),
    'Program' => fn () => new Program($context, WORKBENCH_SOURCE),
    'Kernel' => fn () => $program->kernel('add')->run($queue, 4, [$buffer, 1]),
    'EventList' => fn () => $queue->marker(new EventList()),
    'user event, set' => fn () => (new EventList($context))->setStatus(OpenCL::CL_COMPLETE),
    'user event, unset' => fn () => new EventList($context),
    'event stream' => function () use ($queue) {
        $queue->marker($events = new EventList());
        $events->stream();
    },
    'Buffer' => fn () => (new Buffer($context, 256))->write($queue, $host(), blocking_write: false),
    'Buffer over host memory' => fn () => new Buffer($context, 256, OpenCL::CL_MEM_USE_HOST_PTR, $host()),
    'sub-buffer' => fn () => $buffer->subBuffer(0, 256),
    'persistent Buffer' => function () {
        Buffer::persistent(Context::persistent(), 'key', fn ($context) => intBuffer($context));
        Buffer::forget(Context::persistent(), 'key');
    },
    'HostBuffer' => fn () => unserialize(serialize(clone $host())),
    'pinned HostBuffer' => fn () => HostBuffer::pinned($context, 64, DType::int32),
    'MappedBuffer' => fn () => $buffer->map($queue),
    'DeviceArray' => fn () => (DeviceArray::fromArray([[1, 2]], null, $queue)[0] + 1)->getIterator(),
    'persistent DeviceArray' => function () {
        DeviceArray::persistent('key', fn () => DeviceArray::fromArray([1, 2]));
        DeviceArray::forget('key');
    },
    'LocalMemory' => fn () => new LocalMemory(64),
    'Value' => fn () => Value::bytes(str_repeat('v', 200)),
    'OpenCLException' => function () use ($program) {
        try {
            $program->kernel('absent');
        } catch (OpenCLException $e) {
            return $e;
        }
    },
    'Image' => hasFeature('images') ? fn () => new Image($context, [8, 8], host_buffer: $host()) : null,
    'Sampler' => hasFeature('images') ? fn () => new Sampler($context) : null,
    'SvmBuffer' => hasFeature('shared virtual memory') ? fn () => new SvmBuffer($context, 256) : null,
    'Pipe' => hasFeature('pipes') ? fn () => new Pipe($context, 4, 16) : null,
]);

// A GPU's driver takes milliseconds for pinned memory and a good part of a second for a context: it gets fewer cycles.
$isCpu = isPlainCpu();
// A dropped queue is held until the driver's threads reach it, and finishing an empty queue would not wait for those.
$catchUp = function () use ($queue): void {
    $queue->marker(new EventList());
    $queue->finish();
};
$measure = function (callable $cycle, int $count) use ($catchUp, $isCpu): array {
    $deadline = $isCpu ? INF : microtime(true) + 0.06;
    for ($i = 1; $i <= $count && microtime(true) < $deadline; $i++) {
        $cycle();
        if ($i % 50 === 0) {
            $catchUp();
        }
    }
    $catchUp();
    return [residentBytes(), openFileCount(), memory_get_usage()];
};
foreach ($cycles as $name => $cycle) {
    $readings = [$measure($cycle, 500)];
    while (count($readings) <= BATCHES) {
        $readings[] = $measure($cycle, CYCLES_IN_BATCH);
    }
    [$resident, $files, $heap] = array_map(null, ...$readings);
    // NVIDIA's driver grows over its first dozens of contexts, in plain C too.
    $slack = $name === 'Context' && str_contains(deviceName(), 'NVIDIA') ? 1 << 20 : SLACK_IN_BATCH;
    // The readings themselves take some of the heap.
    $flat = steadyGrowth($resident) < $slack && end($resident) - $resident[0] < 8 << 20
        && steadyGrowth($files) <= 0 && end($heap) - $heap[0] < 8192;
    echo $flat ? '' : "$name grew: " . json_encode($readings) . "\n";
}
echo count($cycles), " kinds measured\n";
?>
--EXPECTF--
2%d kinds measured
