<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\{Buffer, CommandQueue, DeviceArray, Program};
use RuntimeException;

/** Times an ArrayRow, or a copy, in this process. */
final class ArrayTimer
{
    /** @var array<string, array{DeviceArray, Values}> */
    private array $inputs = [];

    /** @param float $warmUp seconds of untimed repeats, in which an idle device raises its clock */
    public function __construct(
        private readonly CommandQueue $queue,
        private readonly int $rounds,
        private readonly float $warmUp
    ) {
    }

    /** The seconds of one call. It throws if the result is wrong. */
    public function seconds(ArrayRow $row): float
    {
        $inputs = array_map($this->input(...), $row->inputs);
        [$work, $arrays] = [$row->work, array_column($inputs, 0)];
        $seconds = $this->median(static function () use ($work, $arrays): void {
            $result = $work(...$arrays);
            if ($result instanceof DeviceArray) {
                $result->evaluate();
            } elseif (is_array($result) && $result[0] instanceof DeviceArray) {
                $result[0]->evaluate();
                $result[1]->evaluate();
            }
        });
        ($row->check)(...Values::ofEach($work(...$arrays)), ...array_column($inputs, 1));
        return $seconds;
    }

    /** The device memory that one call takes beside its inputs: what it leaves in an empty pool that keeps all. */
    public function deviceBytes(ArrayRow $row): int
    {
        $arrays = array_column(array_map($this->input(...), $row->inputs), 0);
        $context = $this->queue->getContext();
        $setting = (string) ini_set('rindow_opencl.pool_size', '1024G');
        try {
            $context->trimPool();
            $before = $context->getPoolStats();
            Values::ofEach(($row->work)(...$arrays));
            $this->queue->finish();
            $after = $context->getPoolStats();
        } finally {
            $context->trimPool();
            ini_set('rindow_opencl.pool_size', $setting);
        }
        return $after['evictions'] === $before['evictions']
            ? $after['bytes']
            : throw new RuntimeException('it takes more memory than the pool can count');
    }

    /** The bytes read and written in a second by the driver's copy of $size floats, or by a kernel's if that is more. */
    public function copyRate(int $size): float
    {
        $context = $this->queue->getContext();
        $from = Buffer::fromString($context, str_repeat('data', $size));
        $to = new Buffer($context, 4 * $size);
        $kernel = Program::fromSource($context, (string) file_get_contents(__DIR__ . '/copy.cl'))->kernel('copy');
        return 8 * $size / min(
            $this->median(fn () => $to->copy($this->queue, $from)),
            $this->median(fn () => $kernel->run($this->queue, intdiv($size, 4), [$from, $to]))
        );
    }

    private function median(Closure $enqueue): float
    {
        $round = function () use ($enqueue): void {
            $enqueue();
            $this->queue->finish();
        };
        $round();
        for ($watch = new Stopwatch(); $watch->seconds() < $this->warmUp;) {
            $round();
        }
        return Timing::medians([$round], $this->rounds)[0];
    }

    /** @return array{DeviceArray, Values} */
    private function input(Input $input): array
    {
        $key = serialize($input);
        if (!isset($this->inputs[$key])) {
            $array = $input->onDevice($this->queue);
            $this->inputs[$key] = [$array, Values::of($array)];
        }
        return $this->inputs[$key];
    }
}
