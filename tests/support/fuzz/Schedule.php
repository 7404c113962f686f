<?php

namespace Rindow\OpenCL\Tests\Fuzz;

use Rindow\OpenCL\{CommandQueue, Context, EventList, OpenCL};

/** Spreads commands over queues, with no more ordering between them than OpenCL asks of a correct program. */
final class Schedule
{
    /** While this user event is unset, commands wait for it, and nothing may block. */
    public ?EventList $gate = null;
    /** It runs in order, and is never dropped. */
    public readonly CommandQueue $first;
    private array $queues = [];

    public function __construct(private readonly Context $context)
    {
        $this->addQueue(false);
        $this->first = $this->queues[0][0];
    }

    public function addQueue(bool $outOfOrder): void
    {
        $properties = $outOfOrder ? OpenCL::CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE : 0;
        $this->queues[count($this->queues) < 3 ? count($this->queues) : mt_rand(0, 2)] = [
            new CommandQueue($this->context, null, $properties),
            $outOfOrder,
        ];
    }

    /** A queue, and the event arguments that put a command on it behind earlier uses of $memories. */
    public function next(Memory ...$memories): array
    {
        [$queue, $outOfOrder] = pick($this->queues);
        $wait = new EventList();
        if ($this->gate) {
            $wait->copy($this->gate);
        }
        foreach ($memories as $memory) {
            $last = $memory->allocation;
            if ($last->queue && ($last->queue !== $queue || $outOfOrder)) {
                $last->events && count($last->events) ? $wait->copy($last->events) : $last->queue->marker($wait);
                $last->queue->flush();
            }
        }
        $events = pick([null, $wait, new EventList()]);
        foreach ($memories as $memory) {
            $memory->allocation->queue = $queue;
            $memory->allocation->events = $events;
        }
        return [$queue, ['events' => $events, 'wait_events' => count($wait) ? $wait : null]];
    }

    /** The same, for a blocking method that takes no events. */
    public function nextBlocking(Memory $memory): CommandQueue
    {
        [$queue, ['wait_events' => $wait]] = $this->next($memory);
        if ($wait) {
            $queue->barrier(null, $wait);
        }
        return $queue;
    }
}
