<?php

namespace Rindow\OpenCL\Tests\Differential;

use Rindow\OpenCL\HostBuffer;

/** A Buffer, or a row of LocalMemory. HostBuffer checks the indexes and the stores; this looks out for races. */
final class SharedArray implements \ArrayAccess, \Countable, \IteratorAggregate
{
    public readonly HostBuffer $elements;
    /** The length that would have been just enough. */
    public int $reach = 0;
    private array $uses = [];

    public function __construct(private readonly string $dtype, array $values, private readonly bool $written)
    {
        $this->elements = HostBuffer::fromArray($values, dtypeCode($dtype));
    }

    public static function zeros(string $dtype, array $shape): self|array
    {
        $length = array_shift($shape);
        return $shape
            ? listOf($length, fn () => self::zeros($dtype, $shape))
            : new self($dtype, array_fill(0, $length, 0), true);
    }

    public function offsetExists(mixed $offset): bool
    {
        return isset($this->elements[(int) $offset]);
    }

    public function offsetGet(mixed $offset): mixed
    {
        return $this->elements[$this->use($offset, 'read')];
    }

    public function offsetSet(mixed $offset, mixed $value): void
    {
        $this->elements[$this->use($offset, "store $value")] = $value;
    }

    public function offsetUnset(mixed $offset): void
    {
        unset($this->elements[$offset]);
    }

    public function count(): int
    {
        return count($this->elements);
    }

    public function getIterator(): \Iterator
    {
        return $this->elements->getIterator();
    }

    /** `$this[$index] += $operand` and its like. */
    public function update(int $index, string $operator, int|float $operand): void
    {
        $old = $this[$index];
        $new = match ($operator) {
            '+' => $old + $operand,
            '-' => $old - $operand,
            '*' => $old * $operand,
        };
        $this[$index] = is_float($old) || is_float($operand) ? $new : exact($new);
    }

    /** An atomic operation whose result is dropped, so that those of one kind may come in any order. */
    public function commuting(string $operation, int $index, int|float $value): void
    {
        $this->apply($operation, $this->use($index, $operation), $value);
    }

    public function atomic(string $operation, int $index, int|float ...$operands): int|float
    {
        $old = $this->elements[$this->use($index, 'alone')];
        $this->apply($operation, $index, ...$operands);
        return $old;
    }

    private function apply(string $operation, int $index, int|float ...$operands): void
    {
        [$old, $value] = [$this->elements[$index], end($operands)];
        if (!in_array($operation, ['add', 'and', 'or', 'xor'], true)) {
            HostBuffer::fromArray([$value], dtypeCode($this->dtype));
        }
        if ($this->dtype === 'uint64' && in_array($operation, ['min', 'max'], true) && min($old, $value) < 0) {
            throw new Unspecified('the order of a uint64 that reads as negative');
        }
        $this->elements[$index] = match ($operation) {
            'add' => is_float($old) ? single($old + $value) : $this->wrapped(self::wrappingSum($old, $value)),
            'and' => $this->wrapped($old & $value),
            'or' => $this->wrapped($old | $value),
            'xor' => $this->wrapped($old ^ $value),
            'min' => min($old, $value),
            'max' => max($old, $value),
            'exchange' => $value,
            'compareExchange' => $old == $operands[0] ? $value : $old,
        };
    }

    private static function wrappingSum(int $left, int $right): int
    {
        $low = ($left & 0xFFFFFFFF) + ($right & 0xFFFFFFFF);
        return (($left >> 32) + ($right >> 32) + ($low >> 32)) << 32 | $low & 0xFFFFFFFF;
    }

    private function wrapped(int $value): int
    {
        return match ($this->dtype) {
            'int32' => $value << 32 >> 32,
            'uint32' => $value & 0xFFFFFFFF,
            default => $value,
        };
    }

    /** Items with no barrier between them may share an element only if they use it in the same way. */
    private function use(int|float $offset, string $way): int
    {
        $index = (int) $offset;
        if (!isset($this->elements[$index])) {
            throw new \OutOfRangeException("index $index of {$this->count()}");
        }
        $this->reach = max($this->reach, $index + 1);
        if (!$this->written) {
            return $index;
        }
        $item = WorkItem::$current;
        $key = spl_object_id($item) . " $item->barriersPassed";
        $way = ($this->uses[$index][$key][2] ?? $way) === $way ? $way : 'alone';
        foreach ($this->uses[$index] ?? [] as [$other, $barriersPassed, $otherWay]) {
            $isOrdered = $other->groupIndex === $item->groupIndex && $barriersPassed < $item->barriersPassed;
            if ($other !== $item && !$isOrdered && ($way !== $otherWay || $way === 'alone')) {
                throw new Unspecified('a race');
            }
        }
        $this->uses[$index][$key] = [$item, $item->barriersPassed, $way];
        return $index;
    }
}
