<?php

declare(strict_types=1);

namespace Tensor;

/**
 * @extends \ArrayAccess<mixed, mixed>
 * @extends \IteratorAggregate<int, mixed>
 */
interface ArrayLike extends \ArrayAccess, \IteratorAggregate, \Countable
{
    /** @return list<int> */
    public function shape(): array;

    public function shapeString(): string;

    public function size(): int;

    /** @return mixed */
    public function map(callable $callback);

    public function reduce(callable $callback, float $initial = 0.0): float;

    /** @return list<mixed> */
    public function asArray(): array;
}
