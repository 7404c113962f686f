<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\{Buffer, HostBuffer};

/** A new pattern goes to the host and back, and the device then checks every word. One direction is reported. */
final class Transfers implements Workloads
{
    /** @var Buffer */
    private readonly object $device;
    /** @var HostBuffer */
    private readonly object $host;
    private readonly int $words;
    private int $seed = 0;

    public function __construct(private readonly Session $session, int $bytes, bool $pinned)
    {
        $this->words = intdiv($bytes, 4);
        $this->device = $session->buffer($bytes);
        $this->host = $pinned
            ? HostBuffer::pinned($session->context, $this->words, Session::UINT32)
            : $session->binding->hostBuffer($this->words, Session::UINT32);
    }

    public function run(string $workload, int $count): array
    {
        $queue = $this->session->queue;
        $this->overAllWords('write_pattern', ++$this->seed);
        $watch = new Stopwatch();
        $this->device->read($queue, $this->host);
        $read = $watch->seconds();

        $this->overAllWords('write_pattern', 0);
        $watch = new Stopwatch();
        $this->device->write($queue, $this->host);
        $queue->finish();
        $write = $watch->seconds();

        $this->overAllWords('find_error', $this->seed, $this->session->totals[0]);
        return [str_ends_with($workload, 'write') ? $write : $read, $this->session->takeTotals()];
    }

    public function context(): object
    {
        return $this->session->context;
    }

    private function overAllWords(string $name, int $seed, object ...$buffers): void
    {
        $kernel = $this->session->factory->Kernel($this->session->program, $name);
        foreach (array_values([$this->device, ...$buffers]) as $index => $buffer) {
            $kernel->setArg($index, $buffer);
        }
        $kernel->setArg(1 + count($buffers), $seed, Session::UINT32);
        $kernel->enqueueNDRange($this->session->queue, [$this->words]);
        $this->session->queue->finish();
    }
}
