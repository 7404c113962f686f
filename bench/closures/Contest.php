<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\{Buffer, ClosureKernel, CommandQueue, DType, Kernel, OpenCL, Program};
use RuntimeException;

/** One workload on the device: its closure against its OpenCL C. */
final class Contest
{
    /** @var list<int|float|Buffer> */
    private readonly array $inputs;
    private readonly ClosureKernel $closure;
    /** @var array<string, Kernel> by source */
    private array $kernels = [];

    public function __construct(private readonly CommandQueue $queue, private readonly Workload $workload)
    {
        $this->inputs = array_map(
            fn (int|float|Series $input) => $input instanceof Series ? $input->toBuffer($queue) : $input,
            $workload->inputs(),
        );
        $this->closure = new ClosureKernel($workload->kernel(), DType::float32);
    }

    /**
     * Chooses the group sizes, checks that the two sides agree, and times them.
     *
     * @return array{closure: float, c: float, closureGroup: list<int>|null, cGroup: list<int>|null}
     */
    public function measure(int $rounds): array
    {
        $output = $this->newOutput();
        $cGroup = $this->fastest($this->workload->groups(), $this->cLaunch(...), $output);
        $closureGroup = $this->fastest($this->workload->closureGroups(), $this->closureLaunch(...), $output);

        $result = $this->newOutput();
        $this->closureLaunch($closureGroup, $result)();
        $this->check('the closure', $result, $cGroup);

        // Both use the same buffers, since where memory lies changes its speed.
        $sides = [$this->closureLaunch($closureGroup, $output), $this->cLaunch($cGroup, $output)];
        [$closure, $c] = Timing::medians($sides, $rounds);
        return ['closure' => $closure, 'c' => $c, 'closureGroup' => $closureGroup, 'cGroup' => $cGroup];
    }

    /**
     * Throws unless $result is what one launch of the OpenCL C gives.
     *
     * @param list<int>|null $group
     */
    public function check(string $side, Buffer $result, ?array $group): void
    {
        $expected = $this->newOutput();
        $this->cLaunch($group, $expected)();

        $context = $this->queue->getContext();
        $output = $this->workload->output();
        $counter = Buffer::fromArray($context, [0], DType::int32);
        Program::fromFile($context, __DIR__ . '/differences.cl')
            ->kernel($output->holdsInts() ? 'ints' : 'floats')
            ->run($this->queue, $output->length, [$expected, $result, $counter]);
        [$differences] = $counter->toArray($this->queue);
        if ($differences > $this->workload->chaoticShare() * $output->length) {
            throw new RuntimeException("$side and OpenCL C differ in $differences of $output->length results");
        }
    }

    /**
     * @param list<list<int>|null> $groups
     * @param Closure(list<int>|null, Buffer): Closure $launch
     * @return list<int>|null
     */
    private function fastest(array $groups, Closure $launch, Buffer $output): ?array
    {
        $groups = array_values(array_filter($groups, $this->fits(...)))
            ?: throw new RuntimeException('the device allows none of the group sizes');
        if ($this->workload->scale === Scale::Quick) {
            return $groups[0];
        }
        $launches = array_map(fn (?array $group): Closure => $launch($group, $output), $groups);
        Timing::medians($launches, 1); // The first launch may compile.
        $times = Timing::medians($launches, 5);
        asort($times);
        return $groups[(int) array_key_first($times)];
    }

    /** @param list<int>|null $group */
    private function fits(?array $group): bool
    {
        $device = $this->queue->getDevice();
        $limits = $device->getInfo(0, OpenCL::CL_DEVICE_MAX_WORK_ITEM_SIZES);
        foreach ($group ?? [] as $dimension => $size) {
            if ($size > $limits[$dimension] || $this->workload->range()[$dimension] % $size !== 0) {
                return false;
            }
        }
        return array_product($group ?? []) <= $device->getInfo(0, OpenCL::CL_DEVICE_MAX_WORK_GROUP_SIZE);
    }

    /** @param list<int>|null $group */
    private function cLaunch(?array $group, Buffer $output): Closure
    {
        $source = $this->workload->source($group);
        $kernel = $this->kernels[$source]
            ??= Program::fromSource($this->queue->getContext(), $source)->kernel($this->workload->name());
        return $this->launch($kernel, [...$this->inputs, $output], $group);
    }

    /** @param list<int>|null $group */
    private function closureLaunch(?array $group, Buffer $output): Closure
    {
        $arguments = [...$this->inputs, $output, ...$this->workload->localMemory($group)];
        return $this->launch($this->closure, $arguments, $group);
    }

    /**
     * @param list<mixed> $arguments
     * @param list<int>|null $group
     */
    private function launch(Kernel|ClosureKernel $kernel, array $arguments, ?array $group): Closure
    {
        $range = $this->workload->range();
        return function () use ($kernel, $range, $arguments, $group): void {
            $kernel->run($this->queue, $range, $arguments, $group);
            $this->queue->finish();
        };
    }

    private function newOutput(): Buffer
    {
        return $this->workload->output()->toBuffer($this->queue);
    }
}
