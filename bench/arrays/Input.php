<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\{CommandQueue, DeviceArray, DType};

/** Data for a row: float32 from 1 to 2, or int32 below $keys. Equal inputs are made once. */
final class Input
{
    /** @param non-empty-list<int> $shape */
    public function __construct(
        public readonly array $shape,
        public readonly int $seed,
        public readonly ?int $keys = null,
        public readonly Pattern $pattern = Pattern::Uniform
    ) {
    }

    public function onDevice(CommandQueue $queue): DeviceArray
    {
        $count = (int) array_product($this->shape);
        $random = fn (int $seed): DeviceArray => DeviceArray::uniform($count, $seed, DType::float32, $queue);
        $shares = match ($this->pattern) {
            Pattern::Uniform => $random($this->seed),
            Pattern::Sorted => DeviceArray::linspace(0.0, 0.9999, $count, DType::float32, $queue),
            Pattern::Reversed => DeviceArray::linspace(0.9999, 0.0, $count, DType::float32, $queue),
            Pattern::Equal => DeviceArray::full($count, 0.7, DType::float32, $queue),
            Pattern::Dominant => DeviceArray::where($random(-$this->seed)->lt(0.99), 0.7, $random($this->seed)),
        };
        $array = $this->keys === null ? $shares->add(1.0) : $shares->mul($this->keys)->astype(DType::int32);
        return $array->evaluate()->reshape($this->shape);
    }
}
