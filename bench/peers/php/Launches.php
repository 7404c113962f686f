<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\Buffer;

/**
 * Kernel launches. Every argument differs from that of the launch before, so no binding can skip a call.
 * The loops repeat their four calls because a shared function would be timed with them.
 */
final class Launches implements Workloads
{
    /** @var array{Buffer, Buffer} */
    private readonly array $scratch;

    public function __construct(private readonly Session $session, private readonly int $bytes)
    {
        $this->scratch = [$session->buffer($bytes), $session->buffer($bytes)];
    }

    public function run(string $workload, int $count): array
    {
        if ($workload === 'second-build') {
            return [$this->secondBuild(), $this->session->takeTotals()];
        }
        $watch = new Stopwatch();
        match ($workload) {
            'setarg' => $this->setArg($count),
            'run' => $this->kernelRun($count),
            'new-kernel' => $this->newKernel($count),
            'new-buffer' => $this->newBuffer($count),
            'launch' => $this->launch(0, $count),
            default => $this->launch(1, 2),
        };
        $this->session->queue->finish();
        $seconds = match ($workload) {
            'start' => $this->session->startSeconds,
            'build' => $this->session->buildSeconds,
            'build-launch' => $this->session->buildSeconds + $watch->seconds(),
            default => $watch->seconds(),
        };
        return [$seconds, $this->session->takeTotals()];
    }

    public function context(): object
    {
        return $this->session->context;
    }

    /** Returns the time of the build. The launch only proves the new program. */
    private function secondBuild(): float
    {
        $watch = new Stopwatch();
        $program = $this->session->build();
        $kernel = $this->session->factory->Kernel($program, 'add');
        $seconds = $watch->seconds();

        $kernel->setArg(0, $this->scratch[0]);
        $kernel->setArg(1, $this->session->totals[0]);
        $kernel->setArg(2, 1.0, Session::FLOAT32);
        $kernel->enqueueNDRange($this->session->queue, [Session::ITEMS]);
        return $seconds;
    }

    private function setArg(int $count): void
    {
        $kernel = $this->session->add;
        for ($value = 0.0, $end = (float) $count; $value < $end; $value++) {
            $kernel->setArg(2, $value, Session::FLOAT32);
        }
        $kernel->setArg(0, $this->scratch[0]);
        $kernel->setArg(1, $this->session->totals[0]);
        $kernel->enqueueNDRange($this->session->queue, [Session::ITEMS]);
    }

    private function launch(int $first, int $end): void
    {
        [$kernel, $queue, $totals] = [$this->session->add, $this->session->queue, $this->session->totals];
        [$scratch, $global] = [$this->scratch, [Session::ITEMS]];
        for ($i = $first; $i < $end; $i++) {
            $kernel->setArg(0, $scratch[$i & 1]);
            $kernel->setArg(1, $totals[$i & 1]);
            $kernel->setArg(2, (float) ($i & 7), Session::FLOAT32);
            $kernel->enqueueNDRange($queue, $global);
        }
    }

    private function kernelRun(int $count): void
    {
        [$kernel, $queue, $totals] = [$this->session->add, $this->session->queue, $this->session->totals];
        $scratch = $this->scratch;
        for ($i = 0; $i < $count; $i++) {
            $kernel->run($queue, Session::ITEMS, [$scratch[$i & 1], $totals[$i & 1], (float) ($i & 7)]);
        }
    }

    private function newKernel(int $count): void
    {
        [$factory, $queue, $totals] = [$this->session->factory, $this->session->queue, $this->session->totals];
        [$program, $scratch, $global] = [$this->session->program, $this->scratch, [Session::ITEMS]];
        for ($i = 0; $i < $count; $i++) {
            $kernel = $factory->Kernel($program, 'add');
            $kernel->setArg(0, $scratch[$i & 1]);
            $kernel->setArg(1, $totals[$i & 1]);
            $kernel->setArg(2, (float) ($i & 7), Session::FLOAT32);
            $kernel->enqueueNDRange($queue, $global);
            unset($kernel);
        }
    }

    private function newBuffer(int $count): void
    {
        [$kernel, $queue, $totals] = [$this->session->add, $this->session->queue, $this->session->totals];
        [$factory, $context, $global] = [$this->session->factory, $this->session->context, [Session::ITEMS]];
        for ($i = 0; $i < $count; $i++) {
            $buffer = $factory->Buffer($context, $this->bytes, Session::READ_WRITE);
            $kernel->setArg(0, $buffer);
            $kernel->setArg(1, $totals[$i & 1]);
            $kernel->setArg(2, (float) ($i & 7), Session::FLOAT32);
            $kernel->enqueueNDRange($queue, $global);
            unset($buffer);
        }
    }
}
