<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Generator;
use Rindow\OpenCL\{DeviceArray, HostBuffer};

/** A flat copy on the host of an input or a result, for checks that owe nothing to the device. */
final class Values
{
    private const SAMPLE = 65536;
    private const BLOCK = 16384;
    private const STRETCH = 64;

    /** @param string|list<int|float> $data */
    private function __construct(
        private readonly string|array $data,
        public readonly int $count,
        private readonly int $dtype = 0
    ) {
    }

    /** @param DeviceArray|list<int|float>|int|float $source */
    public static function of(DeviceArray|array|int|float $source): self
    {
        if ($source instanceof DeviceArray) {
            return new self($source->readString(), $source->size(), $source->dtype());
        }
        return is_array($source) ? new self($source, count($source)) : new self([$source], 1);
    }

    /** @return list<self> of a result, or of both halves of a pair of arrays */
    public static function ofEach(mixed $result): array
    {
        $isPair = is_array($result) && !is_scalar($result[0] ?? 0);
        return array_map(self::of(...), $isPair ? array_values($result) : [$result]);
    }

    /** @return list<int|float> */
    public function slice(int $start, int $length): array
    {
        if (is_array($this->data)) {
            return array_slice($this->data, $start, $length);
        }
        $width = intdiv(strlen($this->data), max(1, $this->count));
        /** @var list<int|float> */
        return HostBuffer::fromString(substr($this->data, $start * $width, $length * $width), $this->dtype)->toArray();
    }

    public function at(int $index): int|float
    {
        $value = is_array($this->data) ? $this->data[$index] : $this->slice($index, 1)[0];
        // An element of bools counts as an int.
        return is_float($value) ? $value : (int) $value;
    }

    /**
     * All elements of a short array. Of a long one, the last and others an odd step apart, which meets every lane.
     *
     * @return list<int|float>
     */
    public function sample(int $count = self::SAMPLE): array
    {
        $values = [];
        for ($i = 0, $step = intdiv($this->count, $count) | 1; $i < $this->count - 1; $i += $step) {
            $values[] = $this->at($i);
        }
        return $this->count === 0 ? [] : [...$values, $this->at($this->count - 1)];
    }

    /**
     * As many elements, in runs of neighbours.
     *
     * @return list<int|float>
     */
    public function stretches(): array
    {
        $step = max(self::STRETCH, intdiv($this->count * self::STRETCH, self::SAMPLE) | 1);
        $last = max(0, $this->count - self::STRETCH);
        $runs = [];
        for ($start = 0; $start < $last; $start += $step) {
            $runs[] = $this->slice($start, min(self::STRETCH, $last - $start));
        }
        return [...array_merge(...$runs), ...$this->slice($last, self::STRETCH)];
    }

    public function sum(): int|float
    {
        $sum = 0;
        foreach (self::blocks($this) as [$block]) {
            $sum += array_sum($block);
        }
        return $sum;
    }

    /**
     * Goes through arrays of one length together, a block at a time.
     *
     * @return Generator<int, list<list<int|float>>> by the index of the block's first element
     */
    public static function blocks(self $first, self ...$others): Generator
    {
        for ($start = 0; $start < $first->count; $start += self::BLOCK) {
            $slice = fn (self $values): array => $values->slice($start, self::BLOCK);
            yield $start => array_map($slice, [$first, ...array_values($others)]);
        }
    }
}
