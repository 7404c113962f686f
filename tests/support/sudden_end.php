<?php

// Puts every kind of work in flight, and then ends the request in a chosen way.

use Rindow\OpenCL\{Buffer, CommandQueue, Context, DType, EventList, HostBuffer, Image, OpenCL, SvmBuffer};

require_once __DIR__ . '/features.php';
require_once __DIR__ . '/workbench.php';

/** Returns the objects. Some work runs, and some waits for a user event that is never set. */
function startWork(Context $context): array
{
    [, $running, $program] = workbench($context);
    $blocked = new CommandQueue($context);
    $host = fn () => new HostBuffer(1 << 16, DType::int32);
    $gate = new EventList($context);
    $events = new EventList();
    $objects = [$gate, $events, $running, $blocked, intBuffer($context)->map($running)];

    $blocked->marker($events, $gate);
    foreach ([$running, $blocked] as $queue) {
        $objects[] = $buffer = new Buffer($context, 4 << 16, OpenCL::CL_MEM_USE_HOST_PTR, $host());
        $objects[] = $kernel = $program->kernel('spin');
        $objects[] = $pinned = HostBuffer::pinned($context, 1 << 16, DType::int32);
        $kernel->run($queue, 4, [$buffer, 2000], events: $events);
        $buffer->read($queue, $pinned, blocking_read: false);
        (new Buffer($context, 4 << 16))->write($queue, $host(), blocking_write: false);
        if (hasFeature('images', $context)) {
            $objects[] = $image = new Image($context, [64, 64]);
            $image->read($queue, $host(), blocking: false);
        }
        if (hasFeature('shared virtual memory', $context)) {
            $objects[] = $svm = new SvmBuffer($context, 4 << 16);
            $svm->read($queue, $host(), blocking_read: false);
        }
        $queue->flush();
    }
    $objects[] = $events->stream();
    return $objects;
}

function endSuddenly(string $ending, Context $context): void
{
    $GLOBALS['work'] = startWork($context);
    $queue = new CommandQueue($context);
    $large = new Buffer($context, 16 << 20, dtype: DType::int32);
    $fatal = fn () => eval('function strlen() {}');
    ini_set('memory_limit', '8M');
    $ballast = str_repeat('x', 1 << 19);
    echo "in flight\n";

    switch ($ending) {
        case 'return':
            return;
        case 'exit':
            exit(3);
        case 'exception':
            throw new Exception('sudden end');
        case 'fatal':
            $fatal();
            return;
        case 'destructor':
            new class ($context, 16) extends Buffer {
                public function __destruct()
                {
                    exit(3);
                }
            };
            return;
        case 'callback':
            Buffer::persistent(Context::persistent(), 'never made', function () {
                exit(3);
            });
            return;
        case 'shutdown':
            register_shutdown_function(fn () => [startWork($context), $fatal()]);
            return;
        case 'memory':
            echo strlen(str_repeat($ending, 16 << 20));
            return;
        case 'memory in toArray':
            // One large result would be refused with an exception.
            while (true) {
                $results[] = $large->toArray($queue, 0, 30000);
            }
            // no break
        case 'memory in readString':
            while (true) {
                $results[] = $large->readString($queue, 0, 1000000);
            }
            // no break
        case 'memory in an event list':
            $queue->marker($events = new EventList());
            while (true) {
                $events->copy($events);
            }
            // no break
        case 'time':
            // The driver compiles first: a slow compile could outlast hard_timeout too, which ends the process.
            $add = workbench($context)[2]->kernel('add');
            $add->run($queue, 4, [$large, 1]);
            $queue->finish();
            set_time_limit(1);
            while (true) {
                $add->run($queue, 4, [$large, 1]);
                $large->toArray($queue, 0, 4);
                $add->run($queue, 4, [$large, 1]);
                hash('sha256', $ballast); // the limit counts CPU time, which waiting hardly uses
            }
    }
}
