--TEST--
Host memory lives as long as a transfer or a buffer uses it, and no longer
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, DType, EventList, HostBuffer, OpenCL};

require __DIR__ . '/../support/common.php';
require __DIR__ . '/../support/workbench.php';
[$context, $queue, $program] = workbench();

// Large enough that the allocator returns it to the system, so that a late access would fault.
const COUNT = 1 << 18;
$bytes = str_repeat(pack('l', 7), COUNT);
$makers = [
    'plain' => fn () => new HostBuffer(COUNT, DType::int32),
    'pinned' => fn () => HostBuffer::pinned($context, COUNT, DType::int32),
    'mapped' => fn () => (new Buffer($context, COUNT * 4, dtype: DType::int32))->map(new CommandQueue($context)),
];
$transfers = ['write' => [], 'writeRect' => [[COUNT * 4]], 'read' => [], 'readRect' => [[COUNT * 4]]];
foreach ($makers as $kind => $make) {
    foreach ($transfers as $how => $region) {
        $writes = str_starts_with($how, 'write');
        $buffer = Buffer::fromString($context, $writes ? strrev($bytes) : $bytes);
        $host = $make();
        $host->load($bytes);
        $weak = WeakReference::create($host);
        $gate = new EventList($context);
        $buffer->$how($queue, $host, ...$region, ...[
            $writes ? 'blocking_write' : 'blocking_read' => false,
            'wait_events' => $gate,
        ]);
        unset($host);
        $bystander = new HostBuffer(COUNT, DType::int32);
        $gate->setStatus(OpenCL::CL_COMPLETE);
        $queue->finish();
        echo "$kind $how: ";
        show([$buffer->readString($queue) === $bytes, trim($bystander->dump(), "\0") === '', $weak->get()]);
    }
}

echo "fill pattern\n";
$buffer = intBuffer($context);
$gate = new EventList($context);
$buffer->fill($queue, HostBuffer::fromArray([9], DType::int32), wait_events: $gate);
$gate->setStatus(OpenCL::CL_COMPLETE);
show($buffer->toArray($queue));

echo "CL_MEM_USE_HOST_PTR\n";
$result = intBuffer($context);
$overHost = fn () => new Buffer(
    $context,
    COUNT * 4,
    OpenCL::CL_MEM_USE_HOST_PTR,
    HostBuffer::fromString($bytes, DType::int32),
);
foreach ([$overHost, fn () => $overHost()->subBuffer(4096, 16)] as $make) {
    $buffer = $make();
    $gate = new EventList($context);
    $program->kernel('add')->run($queue, 4, [$buffer, 1], wait_events: $gate);
    $result->copy($queue, $buffer, 16);
    unset($buffer);
    $bystander = new HostBuffer(COUNT, DType::int32);
    $gate->setStatus(OpenCL::CL_COMPLETE);
    show([$result->toArray($queue), trim($bystander->dump(), "\0") === '']);
}
?>
--EXPECT--
plain write: [true,true,null]
plain writeRect: [true,true,null]
plain read: [true,true,null]
plain readRect: [true,true,null]
pinned write: [true,true,null]
pinned writeRect: [true,true,null]
pinned read: [true,true,null]
pinned readRect: [true,true,null]
mapped write: [true,true,null]
mapped writeRect: [true,true,null]
mapped read: [true,true,null]
mapped readRect: [true,true,null]
fill pattern
[9,9,9,9]
CL_MEM_USE_HOST_PTR
[[8,8,8,8],true]
[[8,8,8,8],true]
