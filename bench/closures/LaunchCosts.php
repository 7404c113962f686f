<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\{Buffer, ClosureKernel, CommandQueue, DType, Grid, Kernel, Program};
use RuntimeException;

/** The seconds of one warm launch of a tiny kernel. Each method returns the closure's and the OpenCL C's. */
final class LaunchCosts
{
    private const ITEMS = 64;
    private const LAUNCHES_PER_FINISH = 100;

    private readonly Program $program;
    private readonly Buffer $x;

    public function __construct(
        private readonly CommandQueue $queue,
        private readonly int $launches,
        private readonly int $rounds,
    ) {
        $sources = array_map(fn ($name) => (string) file_get_contents(__DIR__ . "/$name.cl"), ['saxpy', 'launches']);
        $this->program = Program::fromSource($queue->getContext(), $sources);
        // Small whole numbers, whose sums are exact.
        $this->x = Buffer::fromArray($queue->getContext(), range(1, self::ITEMS), DType::float32);
    }

    /** @return array{float, float} */
    public function sameArguments(): array
    {
        return $this->compare($this->saxpy(self::newSaxpy()), $this->saxpy($this->program->kernel('saxpy')));
    }

    /** @return array{float, float} */
    public function madeAnew(): array
    {
        return $this->compare(
            fn (Buffer $y) => self::newSaxpy()->run($this->queue, self::ITEMS, [2.0, $this->x, $y]),
            $this->saxpy($this->program->kernel('saxpy')),
        );
    }

    /** @return array{float, float} */
    public function changingInt(): array
    {
        $closure = new ClosureKernel(static function (int $count, float $a, array $x, array &$y): void {
            $i = Grid::index();
            if ($i < $count) {
                $y[$i] += $a * $x[$i];
            }
        });
        $side = fn (Kernel|ClosureKernel $kernel): Closure
            => fn (Buffer $y, int $serial) => $kernel->run($this->queue, self::ITEMS, [$serial, 2.0, $this->x, $y]);
        return $this->compare($side($closure), $side($this->program->kernel('guarded_saxpy')));
    }

    /** @return array{float, float} */
    public function keptCheck(): array
    {
        $closure = new ClosureKernel(static function (array $from, float $a, array $x, array &$y): void {
            $i = Grid::index();
            $y[$i] += $a * $x[$from[$i]];
        });
        $from = Buffer::fromArray($this->queue->getContext(), range(self::ITEMS - 1, 0), DType::int32);
        $side = fn (Kernel|ClosureKernel $kernel): Closure
            => fn (Buffer $y) => $kernel->run($this->queue, self::ITEMS, [$from, 2.0, $this->x, $y]);
        return $this->compare($side($closure), $side($this->program->kernel('gathered_saxpy')));
    }

    private static function newSaxpy(): ClosureKernel
    {
        return new ClosureKernel(static function (float $a, array $x, array &$y): void {
            $i = Grid::index();
            $y[$i] += $a * $x[$i];
        });
    }

    private function saxpy(Kernel|ClosureKernel $kernel): Closure
    {
        return fn (Buffer $y) => $kernel->run($this->queue, self::ITEMS, [2.0, $this->x, $y]);
    }

    /** @return array{float, float} */
    private function compare(Closure $closureLaunch, Closure $cLaunch): array
    {
        $zeros = Series::filled(self::ITEMS, 0.0);
        [$closureY, $cY] = [$zeros->toBuffer($this->queue), $zeros->toBuffer($this->queue)];
        $sides = [$this->loop($closureLaunch, $closureY), $this->loop($cLaunch, $cY)];
        Timing::medians($sides, 1); // The first launch compiles.
        [$closure, $c] = Timing::medians($sides, $this->rounds);
        if ($closureY->toArray($this->queue) !== $cY->toArray($this->queue)) {
            throw new RuntimeException('the closure and OpenCL C differ');
        }
        return [$closure / $this->launches, $c / $this->launches];
    }

    /** One sample. $launch gets $y and a number that never repeats. */
    private function loop(Closure $launch, Buffer $y): Closure
    {
        $serial = 0;
        return function () use ($launch, $y, &$serial): void {
            for ($i = 1; $i <= $this->launches; $i++) {
                $launch($y, ++$serial);
                if ($i % self::LAUNCHES_PER_FINISH === 0 || $i === $this->launches) {
                    $this->queue->finish();
                }
            }
        };
    }
}
