<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\{DeviceArray, DType};

/** An input of a TextRow. Its elements come from a formula, so that every side gets the same ones. */
final class RowInput
{
    private const FACTOR = 48271;
    private const MODULUS = 2147483647;
    private const STEPS = 1000003;

    /**
     * @param non-empty-list<int> $shape
     * @param int|null $bound ints lie below it; null for floats
     * @param int $least floats lie from it to 1 more
     */
    public function __construct(
        public readonly string $name,
        public readonly array $shape,
        public readonly string $dtype,
        public readonly ?int $bound,
        public readonly int $seed,
        public readonly int $least = 0
    ) {
    }

    public function toDeviceArray(): DeviceArray
    {
        $mixed = DeviceArray::arange(array_product($this->shape))->mul(self::FACTOR)->add($this->seed);
        $mixed = $mixed->mod(self::MODULUS);
        $mixed = $mixed->mul($mixed)->mod($this->steps());
        $values = $this->bound === null ? $mixed->div(self::STEPS)->add($this->least) : $mixed->mod($this->bound);
        return $values->astype(constant(DType::class . "::$this->dtype"))->evaluate()->reshape($this->shape);
    }

    /** @return list<int|float> flat, in C order */
    public function toList(): array
    {
        $values = [];
        for ($i = 0, $count = array_product($this->shape); $i < $count; $i++) {
            $mixed = ($i * self::FACTOR + $this->seed) % self::MODULUS;
            $mixed = $mixed * $mixed % $this->steps();
            $values[] = $this->bound === null ? $mixed / (float) self::STEPS + $this->least : $mixed % $this->bound;
        }
        return $values;
    }

    private function steps(): int
    {
        return $this->bound > self::STEPS ? self::MODULUS : self::STEPS;
    }
}
