<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Rindow\OpenCL\{Buffer, CommandQueue, DType};

/** An array argument, as a pattern that repeats, so that a gigabyte of it needs none of PHP's memory. */
final class Series
{
    /** A prime, so that the rows of a matrix differ. */
    private const PERIOD = 65521;

    /** @param non-empty-list<int>|non-empty-list<float> $pattern */
    private function __construct(public readonly int $length, private readonly array $pattern)
    {
    }

    /** Floats from 0 to below 1 that a float32 holds exactly, so that plain PHP starts from the same numbers. */
    public static function random(int $length, int $seed): self
    {
        mt_srand($seed);
        return new self($length, array_map(fn (): float => mt_rand(0, 0xffff) / 65536.0, range(1, self::PERIOD)));
    }

    public static function filled(int $length, int|float $value): self
    {
        return new self($length, array_fill(0, self::PERIOD, $value));
    }

    public function holdsInts(): bool
    {
        return is_int($this->pattern[0]);
    }

    /** @return list<int|float> */
    public function toArray(): array
    {
        $values = [];
        for ($i = 0; $i < $this->length; $i++) {
            $values[] = $this->pattern[$i % self::PERIOD];
        }
        return $values;
    }

    public function toBuffer(CommandQueue $queue): Buffer
    {
        $dtype = $this->holdsInts() ? DType::int32 : DType::float32;
        $buffer = new Buffer($queue->getContext(), 4 * $this->length, dtype: $dtype);
        $bytes = str_repeat($this->pack($this->pattern), 16);
        for ($offset = 0; $offset < $buffer->bytes(); $offset += strlen($bytes)) {
            $buffer->writeString($queue, substr($bytes, 0, $buffer->bytes() - $offset), $offset);
        }
        return $buffer;
    }

    /** @param array<int|float> $values */
    public function pack(array $values): string
    {
        return pack($this->holdsInts() ? 'l*' : 'f*', ...$values);
    }
}
