<?php

namespace Rindow\OpenCL\Tests\Fuzz;

use Rindow\OpenCL\{CommandQueue, EventList};

/** What some device memory must hold once its commands have run, and where the last of them was queued. */
final class Allocation
{
    public ?CommandQueue $queue = null;
    public ?EventList $events = null;

    public function __construct(public string $bytes)
    {
    }
}
