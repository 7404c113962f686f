<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\{CommandQueue, DeviceArray, DType};

/** Random data for a row: float32 from 1 to 2, or int32 below $keys. Equal inputs are made once. */
final class Input
{
    /** @param non-empty-list<int> $shape */
    public function __construct(
        public readonly array $shape,
        public readonly int $seed,
        public readonly ?int $keys = null
    ) {
    }

    public function onDevice(CommandQueue $queue): DeviceArray
    {
        $array = $this->keys === null
            ? DeviceArray::uniform($this->shape, $this->seed, DType::float32, $queue)->add(1.0)
            : DeviceArray::randomInt($this->shape, 0, $this->keys - 1, $this->seed, DType::int32, $queue);
        return $array->evaluate();
    }

    /** @return list<int|float> flat, in C order */
    public function toList(): array
    {
        mt_srand($this->seed);
        $values = [];
        for ($i = array_product($this->shape); $i > 0; $i--) {
            $values[] = $this->keys === null ? 1.0 + (mt_rand() >> 8) / 2 ** 23 : mt_rand(0, $this->keys - 1);
        }
        return $values;
    }
}
