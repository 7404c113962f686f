<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * The events of queued commands, and user events.
 *
 * @strict-properties
 * @not-serializable
 */
class EventList implements \Countable
{
    /** An empty list or, with a context, a list of one user event. A user event that is dropped unset fails. */
    public function __construct(?Context $context = null) {}

    /** @tentative-return-type */
    public function count(): int {}

    /**
     * Waits for every event. It throws if the list is empty, or an event has failed or needs an unset user event.
     *
     * @tentative-return-type
     */
    public function wait(): void {}

    /**
     * Takes the events of another list, and leaves that list empty.
     *
     * @tentative-return-type
     */
    public function move(EventList $events): void {}

    /**
     * Appends the events of another list.
     *
     * @tentative-return-type
     */
    public function copy(EventList $events): void {}

    /**
     * Empties the list. Its commands go on.
     *
     * @tentative-return-type
     */
    public function clear(): void {}

    /**
     * Sets a user event, once: CL_COMPLETE, or a negative code that fails the commands waiting for it.
     *
     * @tentative-return-type
     */
    public function setStatus(int $execution_status, ?int $index = 0): void {}

    /** Whether every event has ended, by completing or by failing. It does not wait. */
    public function isComplete(): bool {}

    /** Answers a CL_EVENT_* query. A queue or context that no longer exists is null. */
    public function getInfo(int $param_name, ?int $index = 0): mixed {}

    /** A CL_PROFILING_* time in nanoseconds, for a completed command of a queue with CL_QUEUE_PROFILING_ENABLE. */
    public function getProfilingInfo(int $param_name, ?int $index = 0): int {}

    /**
     * A stream that turns readable once the events now in the list have ended, for stream_select() and event loops.
     *
     * @return resource
     */
    public function stream() {}
}
