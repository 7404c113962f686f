<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * Zeroed, aligned, typed host memory, outside PHP's memory_limit. A value that does not fit the dtype is refused.
 * A complex element reads as [real, imag], and takes that, a number, or an object or array with real and imag.
 * A uint64 of 2^63 or more reads as the negative int with the same bits, and takes it back.
 * `==` compares the class, the dtype and the bytes. The (array) cast gives the dtype and the values.
 *
 * @strict-properties
 * @implements \ArrayAccess<int, mixed>
 * @implements \IteratorAggregate<int, mixed>
 */
class HostBuffer implements \ArrayAccess, \Countable, \IteratorAggregate, \JsonSerializable
{
    /** $size elements of any DType but float8 and complex16, which have no storage format. */
    public function __construct(int $size, int $dtype) {}

    /**
     * A buffer that holds $values, which may be none. Rectangular nested lists are flattened. A row that has the first
     * row's string keys in another order is matched by key. One that has only some of them, in other places, is
     * refused. Other rows are taken in order.
     *
     * @phpstan-param array<mixed> $values
     */
    public static function fromArray(array $values, int $dtype): static {}

    /** A buffer that holds a copy of $bytes. */
    public static function fromString(string $bytes, int $dtype): static {}

    /**
     * A buffer that holds the next $size elements of a stream, or all the rest.
     *
     * @param resource $stream
     */
    public static function fromStream($stream, int $dtype, ?int $size = null): static {}

    /** A buffer in page-locked memory, which the context's devices read and write at the full speed of their bus. */
    public static function pinned(Context $context, int $size, int $dtype): static {}

    /**
     * The DType of the elements.
     *
     * @tentative-return-type
     */
    public function dtype(): int {}

    /**
     * The bytes in one element.
     *
     * @tentative-return-type
     */
    public function value_size(): int {}

    /**
     * The size in bytes.
     *
     * @tentative-return-type
     */
    public function bytes(): int {}

    /**
     * The number of elements.
     *
     * @tentative-return-type
     */
    public function count(): int {}

    /**
     * The elements, as a flat list.
     *
     * @phpstan-return list<mixed>
     * @tentative-return-type
     */
    public function toArray(): array {}

    /**
     * The raw bytes.
     *
     * @tentative-return-type
     */
    public function dump(): string {}

    /**
     * Replaces the contents with exactly bytes() raw bytes.
     *
     * @tentative-return-type
     */
    public function load(string $bytes): void {}

    /** @tentative-return-type */
    public function offsetExists(mixed $offset): bool {}

    /** @tentative-return-type */
    public function offsetGet(mixed $offset): mixed {}

    /** @tentative-return-type */
    public function offsetSet(mixed $offset, mixed $value): void {}

    /**
     * Always throws: the size is fixed.
     *
     * @tentative-return-type
     */
    public function offsetUnset(mixed $offset): void {}

    /** @phpstan-return \Iterator<int, mixed> */
    public function getIterator(): \Iterator {}

    /**
     * The dtype's name and the elements, as "dtype" and "values", after the public properties of a subclass.
     *
     * @tentative-return-type
     */
    public function jsonSerialize(): mixed {}

    /** @phpstan-return array<string, mixed> */
    public function __serialize(): array {}

    /** @phpstan-param array<string, mixed> $data */
    public function __unserialize(array $data): void {}
}
