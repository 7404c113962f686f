--TEST--
A child forked after first use gets a clear error, and its exit leaves the parent working
--EXTENSIONS--
pcntl
--FILE--
<?php

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, HostBuffer, Image, OpenCL, OpenCLException};
use Rindow\OpenCL\{PlatformList, Program, Sampler, SvmBuffer};

require __DIR__ . '/../support/features.php';
require __DIR__ . '/../support/workbench.php';
[$context, $queue, $program] = workbench();
$devices = $context->getDevices();
$add = $program->kernel('add');
$buffer = intBuffer($context);
$host = HostBuffer::fromArray([5, 6, 7, 8], DType::int32);
$pinned = HostBuffer::pinned($context, 4, DType::int32);
$view = intBuffer($context)->map(new CommandQueue($context));
$image = hasFeature('images') ? new Image($context, [2, 2]) : null;
$sampler = hasFeature('images') ? new Sampler($context) : null;
$svm = hasFeature('shared virtual memory') ? new SvmBuffer($context, 16) : null;
$persistent = Context::persistent();
$stored = Buffer::persistent($persistent, 'key', fn ($context) => intBuffer($context));
new Buffer($context, 64); // waits in the pool

$gate = new EventList($context);
$events = new EventList();
$add->run($queue, 4, [$buffer, 10], events: $events, wait_events: $gate);
$buffer->read($queue, $pinned, blocking_read: false, events: $events);
$stream = $events->stream();

$uses = array_filter([
    'new PlatformList' => fn () => new PlatformList(),
    'Context::create' => fn () => Context::create(),
    'Context::persistent' => fn () => Context::persistent(),
    'device query' => fn () => $devices->getInfo(0, OpenCL::CL_DEVICE_NAME),
    'new CommandQueue' => fn () => new CommandQueue($context),
    'pooled Buffer' => fn () => new Buffer($context, 64),
    'Buffer::persistent' => fn () => Buffer::persistent($persistent, 'key', fn ($context) => intBuffer($context)),
    'build' => fn () => Program::fromSource($context, WORKBENCH_SOURCE),
    'new Kernel' => fn () => $program->kernel('add'),
    'run' => fn () => $add->run($queue, 4),
    'finish' => $queue->finish(...),
    'toArray' => fn () => $buffer->toArray($queue),
    'setStatus' => fn () => $gate->setStatus(OpenCL::CL_COMPLETE),
    'wait' => $events->wait(...),
    'isComplete' => $events->isComplete(...),
    'stream' => $events->stream(...),
    'unmap' => $view->unmap(...),
    // The driver may keep its memory out of a child's address space.
    'mapped memory' => fn () => $view[0],
    'pinned memory' => fn () => $pinned[0] = 1,
    'Image' => $image ? fn () => $image->read($queue, $host) : null,
    'SvmBuffer' => $svm ? fn () => $svm->readString($queue) : null,
]);

foreach (['uses', 'only exits'] as $role) {
    if (($child = pcntl_fork()) === 0) {
        foreach ($role === 'uses' ? $uses : [] as $name => $use) {
            try {
                $use();
                echo "$name: returned\n";
            } catch (OpenCLException $e) {
                echo str_contains($e->getMessage(), 'fork') ? '' : "$name: {$e->getMessage()}\n";
            }
        }
        echo "the child that $role has its host memory: ";
        show($host->toArray());
        exit(7);
    }
    pcntl_waitpid($child, $status);
    show([pcntl_wifexited($status), pcntl_wexitstatus($status)]);
}

[$readable, $none] = [[$stream], null];
show([$events->isComplete(), stream_select($readable, $none, $none, 0)]);
$gate->setStatus(OpenCL::CL_COMPLETE);
$events->wait();
show([$pinned->toArray(), $view->toArray(), $stored->toArray(new CommandQueue($persistent))]);
?>
--EXPECT--
the child that uses has its host memory: [5,6,7,8]
[true,7]
the child that only exits has its host memory: [5,6,7,8]
[true,7]
[false,0]
[[11,12,13,14],[1,2,3,4],[1,2,3,4]]
