<?php

/**
 * @generate-class-entries
 * @generate-legacy-arginfo 80100
 */

namespace Rindow\OpenCL;

/**
 * An array of numbers on a device, with up to 8 axes, which behaves as NumPy's does. Operators and elementwise methods
 * compute nothing yet: their steps become one kernel when the values are needed. A null $queue is
 * CommandQueue::shared(). docs/arrays.md is the manual.
 *
 * @strict-properties
 * @implements \ArrayAccess<mixed, mixed>
 * @implements \IteratorAggregate<int, __benevolent<DeviceArray|int|float|bool>>
 */
final class DeviceArray implements \ArrayAccess, \Countable, \IteratorAggregate, \JsonSerializable
{
    private function __construct() {}

    /**
     * From nested lists, a generator or a HostBuffer. Numeric strings count as numbers, and rows with keys are matched
     * by key. Without $dtype, ints become int64 and floats float64. An int dtype refuses a fraction.
     *
     * @phpstan-param iterable<mixed> $values
     */
    public static function fromArray(iterable $values, ?int $dtype = null, ?CommandQueue $queue = null): DeviceArray {}

    /**
     * From the bytes of its elements, in C order. Without $shape it has one axis.
     *
     * @phpstan-param int|array<int>|null $shape
     */
    public static function fromString(
        string $bytes,
        int $dtype,
        int|array|null $shape = null,
        ?CommandQueue $queue = null
    ): DeviceArray {}

    /**
     * An array in the memory of $buffer, which has a dtype and belongs to the context of $queue.
     *
     * @phpstan-param int|array<int>|null $shape
     */
    public static function fromBuffer(
        Buffer $buffer,
        int|array|null $shape = null,
        ?CommandQueue $queue = null
    ): DeviceArray {}

    /**
     * Makes the array that var_export() has written, on the shared queue.
     *
     * @phpstan-param array<string, mixed> $state
     */
    public static function __set_state(array $state): DeviceArray {}

    /**
     * Filled with 0.
     *
     * @phpstan-param int|array<int> $shape
     */
    public static function zeros(int|array $shape, ?int $dtype = null, ?CommandQueue $queue = null): DeviceArray {}

    /**
     * Filled with 1.
     *
     * @phpstan-param int|array<int> $shape
     */
    public static function ones(int|array $shape, ?int $dtype = null, ?CommandQueue $queue = null): DeviceArray {}

    /**
     * Filled with $value.
     *
     * @phpstan-param int|array<int> $shape
     */
    public static function full(
        int|array $shape,
        int|float|bool $value,
        ?int $dtype = null,
        ?CommandQueue $queue = null
    ): DeviceArray {}

    /** From $start up to, but not including, $stop. With one number it goes from 0 to that. */
    public static function arange(
        int|float $start,
        int|float|null $stop = null,
        int|float $step = 1,
        ?int $dtype = null,
        ?CommandQueue $queue = null
    ): DeviceArray {}

    /** $count evenly spaced numbers, with both ends. With an int dtype, all must be whole. */
    public static function linspace(
        float $start,
        float $stop,
        int $count,
        ?int $dtype = null,
        ?CommandQueue $queue = null
    ): DeviceArray {}

    /** Ones on a diagonal and zeros elsewhere. A positive $diagonal is above the main one. */
    public static function eye(
        int $rows,
        ?int $columns = null,
        int $diagonal = 0,
        ?int $dtype = null,
        ?CommandQueue $queue = null
    ): DeviceArray {}

    /**
     * For each vector, its elements over a grid of all. The first runs along the columns, and the second down the rows.
     *
     * @phpstan-param DeviceArray|array<mixed> ...$vectors
     * @phpstan-return list<DeviceArray>
     */
    public static function meshgrid(DeviceArray|array ...$vectors): array {}

    /**
     * Joins arrays along an axis that they have.
     *
     * @phpstan-param array<DeviceArray|iterable<mixed>|\stdClass> $arrays
     */
    public static function concat(array $arrays, int $axis = 0): DeviceArray {}

    /**
     * Joins arrays of one shape along a new axis. Rows with keys are matched by key.
     *
     * @phpstan-param array<DeviceArray|iterable<mixed>|\stdClass> $arrays
     */
    public static function stack(array $arrays, int $axis = 0): DeviceArray {}

    /**
     * The array that this worker keeps under $key, between requests too. If there is none, it comes from $create.
     * One that has failed is never made anew until forget().
     *
     * @phpstan-param callable(CommandQueue): DeviceArray $create
     */
    public static function persistent(string $key, callable $create, ?CommandQueue $queue = null): DeviceArray {}

    /** Stops keeping that array. False if there was none. */
    public static function forget(string $key, ?CommandQueue $queue = null): bool {}

    /**
     * Floats from 0 up to, but not including, 1. Element i is Philox::uniform($seed, i).
     *
     * @phpstan-param int|array<int> $shape
     */
    public static function uniform(
        int|array $shape,
        ?int $seed = null,
        ?int $dtype = null,
        ?CommandQueue $queue = null
    ): DeviceArray {}

    /**
     * Normally distributed floats, with mean 0 and deviation 1.
     *
     * @phpstan-param int|array<int> $shape
     */
    public static function normal(
        int|array $shape,
        ?int $seed = null,
        ?int $dtype = null,
        ?CommandQueue $queue = null
    ): DeviceArray {}

    /**
     * Ints from $min to $max, both included. Element i is Philox::integer($seed, i, $min, $max).
     *
     * @phpstan-param int|array<int> $shape
     */
    public static function randomInt(
        int|array $shape,
        int $min,
        int $max,
        ?int $seed = null,
        ?int $dtype = null,
        ?CommandQueue $queue = null
    ): DeviceArray {}

    /**
     * Reads NumPy's .npy format from a path or a stream.
     *
     * @param string|resource $file
     */
    public static function load($file, ?int $dtype = null, ?CommandQueue $queue = null): DeviceArray {}

    /**
     * Writes NumPy's .npy format to a path or a stream. A local file is replaced whole or not at all.
     *
     * @param string|resource $file
     */
    public function save($file): void {}

    /**
     * Reads the arrays of a .npz or .safetensors file, from a path or a stream: all, or those in $names.
     *
     * @param string|resource $file
     * @phpstan-param array<string|int>|null $names
     * @phpstan-return array<DeviceArray>
     */
    public static function loadAll(
        $file,
        ?int $dtype = null,
        ?CommandQueue $queue = null,
        ?array $names = null
    ): array {}

    /**
     * Writes arrays under their keys, as .npz or .safetensors: by the end of the path, or by a $format of 'npz' or
     * 'safetensors'. Only .npz can be compressed. A local file is replaced whole or not at all.
     *
     * @param string|resource $file
     * @phpstan-param array<DeviceArray> $arrays
     */
    public static function saveAll($file, array $arrays, bool $compress = false, ?string $format = null): void {}

    /**
     * The dtype, the shape and the elements, for serialize().
     *
     * @phpstan-return array<string, mixed>
     */
    public function __serialize(): array {}

    /**
     * Makes the array again, on the shared queue.
     *
     * @phpstan-param array<string, mixed> $data
     */
    public function __unserialize(array $data): void {}

    /**
     * The length of each axis.
     *
     * @phpstan-return list<int>
     */
    public function shape(): array {}

    /** The number of axes. */
    public function ndim(): int {}

    /** A DType constant. */
    public function dtype(): int {}

    /** The number of elements. */
    public function size(): int {}

    /** The length of the first axis. */
    public function count(): int {}

    /**
     * The elements, as nested lists.
     *
     * @phpstan-return list<mixed>
     */
    public function toArray(): array {}

    /** The bytes of the elements, in C order. */
    public function readString(): string {}

    /**
     * A Buffer in the same memory. A view must be contiguous, and start where the device lets a sub-buffer start.
     * It is of $class, whose constructor is not called.
     *
     * @phpstan-template T of Buffer
     * @phpstan-param class-string<T> $class
     * @phpstan-return T
     */
    public function buffer(string $class = Buffer::class): Buffer {}

    /** The queue on which it is computed. */
    public function queue(): CommandQueue {}

    /** A copy on that queue, which may be of another device. */
    public function to(CommandQueue $queue): DeviceArray {}

    /** Queues what is still to be computed, without waiting for it, and returns this array. */
    public function evaluate(): DeviceArray {}

    /**
     * The kernels that evaluate() would run, with what each reads and stores, and whether the host does it.
     * With $source it has their OpenCL C too.
     */
    public function explain(bool $source = false): string {}

    /**
     * Whether $other has the same shape and equal elements.
     *
     * @phpstan-param DeviceArray|array<mixed> $other
     */
    public function equals(DeviceArray|array $other): bool {}

    /**
     * Goes along the first axis.
     *
     * @phpstan-return \Iterator<int, __benevolent<DeviceArray|int|float|bool>>
     */
    public function getIterator(): \Iterator {}

    /**
     * The same as toArray().
     *
     * @phpstan-return list<mixed>
     */
    public function jsonSerialize(): array {}

    /** Its shape, dtype and device, and the elements at its corners. */
    public function __toString(): string {}

    /** Whether that index is valid. */
    public function offsetExists(mixed $offset): bool {}

    /**
     * An int or slices such as '1:-1, ::2' give a view or a number. Indexes or a mask give a copy.
     *
     * @phpstan-return __benevolent<DeviceArray|int|float|bool|array{float, float}>
     */
    public function offsetGet(mixed $offset): DeviceArray|int|float|bool|array {}

    /** Writes in place. $value is broadcast. An int array refuses what it cannot hold, such as a fraction. */
    public function offsetSet(mixed $offset, mixed $value): void {}

    /** Always throws: the shape is fixed. */
    public function offsetUnset(mixed $offset): void {}

    /**
     * The elements at $indexes along an axis, or in the flattened array.
     *
     * @phpstan-param DeviceArray|array<mixed> $indexes
     */
    public function take(DeviceArray|array $indexes, ?int $axis = null): DeviceArray {}

    /**
     * For each row, its elements at that row of $indexes.
     *
     * @phpstan-param DeviceArray|array<mixed> $indexes
     */
    public function takeAlong(DeviceArray|array $indexes, int $axis = -1): DeviceArray {}

    /**
     * The elements at paired indexes, as NumPy's a[rows, columns]. There are indexes for each of the first axes, and
     * they broadcast with each other.
     *
     * @phpstan-param DeviceArray|int|array<mixed> ...$indexes
     * @phpstan-return __benevolent<DeviceArray|int|float|bool|array{float, float}>
     */
    public function pick(DeviceArray|int|array ...$indexes): DeviceArray|int|float|bool|array {}

    /**
     * Writes in place what pick(...$indexes) would read. Of repeated indexes the last wins.
     *
     * @phpstan-param array<DeviceArray|int|array<mixed>> $indexes
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $values
     */
    public function put(array $indexes, DeviceArray|int|float|bool|array $values): void {}

    /**
     * Adds to those elements in place, once for each time that an index occurs.
     *
     * @phpstan-param array<DeviceArray|int|array<mixed>> $indexes
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $values
     */
    public function addAt(array $indexes, DeviceArray|int|float|bool|array $values): void {}

    /**
     * The same elements in another shape, of which one length may be -1. It is a view wherever it is in NumPy.
     *
     * @phpstan-param int|array<int> $shape
     */
    public function reshape(int|array $shape): DeviceArray {}

    /**
     * A view with its axes in that order, or reversed.
     *
     * @phpstan-param array<int>|null $axes
     */
    public function transpose(?array $axes = null): DeviceArray {}

    /**
     * A view without those axes of length 1, or without all such. With no axis left it gives the number.
     *
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return __benevolent<DeviceArray|int|float|bool>
     */
    public function squeeze(int|array|null $axis = null): DeviceArray|int|float|bool|array {}

    /**
     * A view with new axes of length 1, at those places of the result.
     *
     * @phpstan-param int|array<int> $axis
     */
    public function expandDims(int|array $axis): DeviceArray {}

    /**
     * A view with some axes at other places. The rest keep their order.
     *
     * @phpstan-param int|array<int> $source
     * @phpstan-param int|array<int> $destination
     */
    public function moveAxis(int|array $source, int|array $destination): DeviceArray {}

    /**
     * A view that runs backwards along those axes, or along all.
     *
     * @phpstan-param int|array<int>|null $axis
     */
    public function flip(int|array|null $axis = null): DeviceArray {}

    /** A view of a diagonal of two axes, as the last axis. A positive $offset is above the main one. */
    public function diagonal(int $offset = 0, int $axis1 = 0, int $axis2 = 1): DeviceArray {}

    /**
     * A read-only view that is stretched to that shape.
     *
     * @phpstan-param int|array<int> $shape
     */
    public function broadcastTo(int|array $shape): DeviceArray {}

    /**
     * A read-only view of each sliding window over the last axes. Those axes count the windows, and new ones at the end
     * go through each.
     *
     * @phpstan-param int|array<int> $lengths
     */
    public function windows(int|array $lengths): DeviceArray {}

    /** A view of the same bytes as another dtype. The last axis grows or shrinks to hold them. */
    public function view(int $dtype): DeviceArray {}

    /**
     * A copy that is shifted along those axes, or as if it were flat. What leaves one end comes in at the other.
     *
     * @phpstan-param int|array<int> $shift
     * @phpstan-param int|array<int>|null $axis
     */
    public function roll(int|array $shift, int|array|null $axis = null): DeviceArray {}

    /**
     * Each element along an axis, or of the flattened array, so many times. $counts may have a count for each.
     *
     * @phpstan-param DeviceArray|int|array<int> $counts
     */
    public function repeat(DeviceArray|int|array $counts, ?int $axis = null): DeviceArray {}

    /**
     * The whole array so many times along each of the last axes.
     *
     * @phpstan-param int|array<int> $counts
     */
    public function tile(int|array $counts): DeviceArray {}

    /**
     * A copy with a border. $widths is an int, a pair [before, after], or such a pair for each axis.
     *
     * @phpstan-param int|array<int>|array<array<int>> $widths
     * @phpstan-param 'constant'|'edge'|'reflect'|'symmetric'|'wrap' $mode
     */
    public function pad(int|array $widths, string $mode = 'constant', int|float|bool $value = 0): DeviceArray {}

    /** A copy with zeros above that diagonal of the last two axes. */
    public function tril(int $diagonal = 0): DeviceArray {}

    /** A copy with zeros below that diagonal of the last two axes. */
    public function triu(int $diagonal = 0): DeviceArray {}

    /** A copy with one axis. */
    public function flatten(): DeviceArray {}

    /** A contiguous copy, as `clone` gives. */
    public function copy(): DeviceArray {}

    /** A copy of that dtype. Floats are cut toward 0, and ints wrap. */
    public function astype(int $dtype): DeviceArray {}

    /**
     * The sum of each pair, as `+` gives.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function add(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * The difference of each pair, as `-` gives.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function sub(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * The product of each pair, as `*` gives.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function mul(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * The quotient of each pair, as `/` gives. It is always a float.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function div(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * The remainder of each pair, as `%` gives. It has the sign of this array.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function mod(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * Each element to the power of $other, as `**` gives.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function pow(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * The quotient of ints, cut toward 0.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function intdiv(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * The logical or bitwise and, as `&` gives.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function and(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * The logical or bitwise or, as `|` gives.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function or(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * The logical or bitwise exclusive or, as `^` gives.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function xor(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * Which elements are greater.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function gt(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * Which elements are greater or equal.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function ge(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * Which elements are less.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function lt(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * Which elements are less or equal.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function le(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * Which elements are equal.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function eq(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * Which elements differ.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function ne(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * The angle of the point ($other, $this).
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function atan2(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * The square root of the sum of two squares, which do not overflow on the way.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function hypot(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * The magnitude of this, with the sign of $other.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function copySign(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * The next float toward $other.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function nextAfter(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * log(exp($this) + exp($other)), which does not overflow on the way.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function logAddExp(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * The lesser of each pair, or NaN if either is.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function minimum(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /**
     * The greater of each pair, or NaN if either is.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function maximum(DeviceArray|int|float|bool|array $other): DeviceArray {}

    /** The negative, as unary `-` gives. */
    public function neg(): DeviceArray {}

    /** `~`: the opposite of a bool, or the other bits of an int. */
    public function not(): DeviceArray {}

    /** The magnitude. */
    public function abs(): DeviceArray {}

    /** -1, 0, 1 or NaN. */
    public function sign(): DeviceArray {}

    /** The square root. */
    public function sqrt(): DeviceArray {}

    /** e to the power of each element. */
    public function exp(): DeviceArray {}

    /** The natural logarithm. */
    public function log(): DeviceArray {}

    /** The logarithm to base 2. */
    public function log2(): DeviceArray {}

    /** The logarithm to base 10. */
    public function log10(): DeviceArray {}

    /** log(1 + x), accurate near 0. */
    public function log1p(): DeviceArray {}

    /** exp(x) - 1, accurate near 0. */
    public function expm1(): DeviceArray {}

    /** The sine. */
    public function sin(): DeviceArray {}

    /** The cosine. */
    public function cos(): DeviceArray {}

    /** The tangent. */
    public function tan(): DeviceArray {}

    /** The arc sine. */
    public function asin(): DeviceArray {}

    /** The arc cosine. */
    public function acos(): DeviceArray {}

    /** The arc tangent. */
    public function atan(): DeviceArray {}

    /** The hyperbolic sine. */
    public function sinh(): DeviceArray {}

    /** The hyperbolic cosine. */
    public function cosh(): DeviceArray {}

    /** The hyperbolic tangent. */
    public function tanh(): DeviceArray {}

    /** The inverse hyperbolic sine. */
    public function asinh(): DeviceArray {}

    /** The inverse hyperbolic cosine. */
    public function acosh(): DeviceArray {}

    /** The inverse hyperbolic tangent. */
    public function atanh(): DeviceArray {}

    /** The error function. */
    public function erf(): DeviceArray {}

    /** Rounded down. */
    public function floor(): DeviceArray {}

    /** Rounded up. */
    public function ceil(): DeviceArray {}

    /** Rounded toward 0. */
    public function trunc(): DeviceArray {}

    /** As PHP's round(): to $precision decimal digits, from -22 to 22, with halves away from 0. Ints stay ints. */
    public function round(int $precision = 0): DeviceArray {}

    /**
     * Complex numbers from their parts, which broadcast. Two numbers give an array of one element.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $real
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $imag
     */
    public static function complex(
        DeviceArray|int|float|bool|array $real,
        DeviceArray|int|float|bool|array $imag
    ): DeviceArray {}

    /** A view of the real parts. */
    public function real(): DeviceArray {}

    /** A view of the imaginary parts. A real array gives zeros. */
    public function imag(): DeviceArray {}

    /** The complex conjugate. */
    public function conj(): DeviceArray {}

    /** The angle of each complex number, from -pi to pi. */
    public function angle(): DeviceArray {}

    /** Which elements are NaN. */
    public function isNan(): DeviceArray {}

    /** Which elements are infinite. */
    public function isInf(): DeviceArray {}

    /** Which elements have a minus sign, as -0.0 does. */
    public function signBit(): DeviceArray {}

    /** Which elements are neither NaN nor infinite. */
    public function isFinite(): DeviceArray {}

    /** A copy with numbers in place of NaN and the infinities, which by default become the furthest finite floats. */
    public function nanToNum(float $nan = 0.0, ?float $posInf = null, ?float $negInf = null): DeviceArray {}

    /**
     * Which elements lie within $atol + $rtol * abs($other) of $other.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $other
     */
    public function isClose(
        DeviceArray|int|float|bool|array $other,
        float $rtol = 1e-5,
        float $atol = 1e-8,
        bool $equalNan = false
    ): DeviceArray {}

    /**
     * Which elements equal any of $values. NaN equals none.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $values
     */
    public function isIn(DeviceArray|int|float|bool|array $values): DeviceArray {}

    /**
     * Kept between two bounds, of which either may be null.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed>|null $min
     * @phpstan-param DeviceArray|int|float|bool|array<mixed>|null $max
     */
    public function clip(
        DeviceArray|int|float|bool|array|null $min = null,
        DeviceArray|int|float|bool|array|null $max = null
    ): DeviceArray {}

    /**
     * $then where $mask holds, and $else elsewhere. Only the elements that it chooses can make it throw.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $mask
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $then
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $else
     */
    public static function where(
        DeviceArray|int|float|bool|array $mask,
        DeviceArray|int|float|bool|array $then,
        DeviceArray|int|float|bool|array $else
    ): DeviceArray {}

    /**
     * Calls $callback on the device for each element, with those of $others after it. It gives bool, int64 or floats.
     * A list or a record that it returns adds an axis. docs/closures.md describes what a callback may do.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> ...$others
     */
    public function map(callable $callback, DeviceArray|int|float|bool|array ...$others): DeviceArray {}

    /**
     * As map(), but $callback gets each row along the first axis as a list, and that row's element of each of $others.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> ...$others
     */
    public function mapRows(callable $callback, DeviceArray|int|float|bool|array ...$others): DeviceArray {}

    /**
     * What array_reduce() gives for all elements in C order. It runs in parallel if $callback is a sum, product,
     * minimum, maximum or bit operation of the carry, or if you vouch that it is $associative.
     *
     * @phpstan-return ($initial is null ? int|float|bool|null : int|float|bool)
     */
    public function reduce(
        callable $callback,
        int|float|bool|null $initial = null,
        bool $associative = false
    ): int|float|bool|null {}

    /**
     * The sum, over some axes or over all elements. Ints give 64 bits. $skipNan leaves out NaN.
     *
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($keepDims is true ? DeviceArray : ($axis is null ? __benevolent<int|float|array{float, float}>
     *     : __benevolent<DeviceArray|int|float|array{float, float}>))
     */
    public function sum(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|int|float|array {}

    /**
     * The product. Ints give 64 bits.
     *
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($keepDims is true ? DeviceArray : ($axis is null ? __benevolent<int|float|array{float, float}>
     *     : __benevolent<DeviceArray|int|float|array{float, float}>))
     */
    public function prod(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|int|float|array {}

    /**
     * The mean.
     *
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($keepDims is true ? DeviceArray : ($axis is null ? __benevolent<float|array{float, float}>
     *     : __benevolent<DeviceArray|float|array{float, float}>))
     */
    public function mean(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|float|array {}

    /**
     * The square root of the sum of squares.
     *
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($keepDims is true ? DeviceArray : ($axis is null ? float : DeviceArray|float))
     */
    public function norm(int|array|null $axis = null, bool $keepDims = false): DeviceArray|float {}

    /**
     * The least element, or NaN if any element is NaN.
     *
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($keepDims is true ? DeviceArray : ($axis is null ? int|float|bool : DeviceArray|int|float|bool))
     */
    public function min(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|int|float|bool {}

    /**
     * The greatest element, or NaN if any element is NaN.
     *
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($keepDims is true ? DeviceArray : ($axis is null ? int|float|bool : DeviceArray|int|float|bool))
     */
    public function max(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|int|float|bool {}

    /**
     * The index of the first least element, or of the first NaN.
     *
     * @phpstan-return ($keepDims is true ? DeviceArray : ($axis is null ? int : DeviceArray|int))
     */
    public function argmin(?int $axis = null, bool $keepDims = false, bool $skipNan = false): DeviceArray|int {}

    /**
     * The index of the first greatest element, or of the first NaN.
     *
     * @phpstan-return ($keepDims is true ? DeviceArray : ($axis is null ? int : DeviceArray|int))
     */
    public function argmax(?int $axis = null, bool $keepDims = false, bool $skipNan = false): DeviceArray|int {}

    /**
     * Whether any element is not 0.
     *
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($keepDims is true ? DeviceArray : ($axis is null ? bool : DeviceArray|bool))
     */
    public function any(int|array|null $axis = null, bool $keepDims = false): DeviceArray|bool {}

    /**
     * Whether no element is 0.
     *
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($keepDims is true ? DeviceArray : ($axis is null ? bool : DeviceArray|bool))
     */
    public function all(int|array|null $axis = null, bool $keepDims = false): DeviceArray|bool {}

    /**
     * The variance, with the count less $ddof as its divisor.
     *
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($keepDims is true ? DeviceArray : ($axis is null ? float : DeviceArray|float))
     */
    public function var(
        int|array|null $axis = null,
        bool $keepDims = false,
        int $ddof = 0,
        bool $skipNan = false
    ): DeviceArray|float {}

    /**
     * The standard deviation, which is the square root of var().
     *
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($keepDims is true ? DeviceArray : ($axis is null ? float : DeviceArray|float))
     */
    public function std(
        int|array|null $axis = null,
        bool $keepDims = false,
        int $ddof = 0,
        bool $skipNan = false
    ): DeviceArray|float {}

    /** The running sum along an axis, or of the flattened array. Ints give 64 bits. */
    public function cumsum(?int $axis = null, bool $skipNan = false): DeviceArray {}

    /** The running product along an axis, or of the flattened array. */
    public function cumprod(?int $axis = null, bool $skipNan = false): DeviceArray {}

    /** The difference of neighbours along an axis, taken $n times over. That of bools is whether they differ. */
    public function diff(int $n = 1, int $axis = -1): DeviceArray {}

    /**
     * The sum along what diagonal() gives.
     *
     * @phpstan-return __benevolent<DeviceArray|int|float|array{float, float}>
     */
    public function trace(int $offset = 0, int $axis1 = 0, int $axis2 = 1): DeviceArray|int|float|array {}

    /** What reduce() gives up to and including each element, as a flat array. */
    public function scan(
        callable $callback,
        int|float|bool|null $initial = null,
        bool $associative = false
    ): DeviceArray {}

    /** The elements for which a callback or an array of bools holds, flat and in C order. */
    public function filter(callable|DeviceArray $keep): DeviceArray {}

    /** The flat indexes of the elements that are not 0. */
    public function nonzero(): DeviceArray {}

    /** A copy that is sorted along an axis. NaN comes last, and equal elements keep their order. */
    public function sort(bool $descending = false, int $axis = -1): DeviceArray {}

    /** The indexes that put an axis in the order of sort(). */
    public function argsort(bool $descending = false, int $axis = -1): DeviceArray {}

    /**
     * The $k greatest or least elements along an axis, best first, and their indexes. NaN comes last, and ties go to
     * the lower index.
     *
     * @phpstan-return array{DeviceArray, DeviceArray}
     */
    public function topK(int $k, bool $largest = true, int $axis = -1): array {}

    /**
     * The distinct elements in ascending order, and how often each occurs. $inverse adds, in the shape of this array,
     * the index of each element among them.
     *
     * @phpstan-return ($inverse is true ? array{DeviceArray, DeviceArray, DeviceArray}
     *     : array{DeviceArray, DeviceArray})
     */
    public function unique(bool $inverse = false): array {}

    /**
     * For each value, how many elements are less. This array must be in ascending order.
     *
     * @phpstan-param DeviceArray|int|float|bool|array<mixed> $values
     * @phpstan-return ($values is int|float|bool ? int : DeviceArray)
     */
    public function searchSorted(DeviceArray|int|float|bool|array $values): DeviceArray|int {}

    /**
     * The value below which the share $q of the elements lies, interpolated between two of them. A list of shares gives
     * the first axis of the result.
     *
     * @phpstan-param float|array<int|float> $q
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($q is array ? DeviceArray
     *     : ($keepDims is true ? DeviceArray : ($axis is null ? float : DeviceArray|float)))
     */
    public function quantile(
        float|array $q,
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|float {}

    /**
     * The middle element, or the mean of the two.
     *
     * @phpstan-param int|array<int>|null $axis
     * @phpstan-return ($keepDims is true ? DeviceArray : ($axis is null ? float : DeviceArray|float))
     */
    public function median(
        int|array|null $axis = null,
        bool $keepDims = false,
        bool $skipNan = false
    ): DeviceArray|float {}

    /**
     * The counts of $bins equal bins, and their edges. $range is [least, greatest], by default that of the elements.
     *
     * @phpstan-param array{int|float, int|float}|null $range
     * @phpstan-return array{DeviceArray, DeviceArray}
     */
    public function histogram(int $bins, ?array $range = null): array {}

    /** How often each int from 0 on occurs, or the sum of its $weights. The result has at least $length elements. */
    public function bincount(?DeviceArray $weights = null, int $length = 0): DeviceArray {}

    /**
     * The distinct $keys in ascending order, and a statistic of the elements or rows that have each. A float is that
     * quantile. A list of arrays groups by all of them, and gives a list of keys. $ddof is for var and std.
     *
     * @phpstan-param DeviceArray|array<DeviceArray> $keys
     * @phpstan-param 'sum'|'mean'|'min'|'max'|'count'|'var'|'std'|'median'|float $reduction
     * @phpstan-return ($keys is array ? array{list<DeviceArray>, DeviceArray} : array{DeviceArray, DeviceArray})
     */
    public function groupBy(DeviceArray|array $keys, string|float $reduction, int $ddof = 0): array {}

    /**
     * The product of vectors, matrices or batches of matrices.
     *
     * @phpstan-param DeviceArray|array<mixed> $other
     * @phpstan-return __benevolent<DeviceArray|int|float|bool|array{float, float}>
     */
    public function matmul(DeviceArray|array $other): DeviceArray|int|float|bool|array {}

    /**
     * The convolution with a kernel that has as many axes, from 1 to 3, as in scipy.signal. A large kernel goes through
     * Fourier transforms, unless it must be $direct.
     *
     * @phpstan-param DeviceArray|array<mixed> $kernel
     * @phpstan-param 'full'|'same'|'valid' $mode
     */
    public function convolve(DeviceArray|array $kernel, string $mode = 'full', bool $direct = false): DeviceArray {}

    /**
     * As convolve(), with the kernel reversed and conjugated.
     *
     * @phpstan-param DeviceArray|array<mixed> $kernel
     * @phpstan-param 'full'|'same'|'valid' $mode
     */
    public function correlate(DeviceArray|array $kernel, string $mode = 'full', bool $direct = false): DeviceArray {}

    /**
     * Interpolates linearly at $x, between the ascending points $xp with the values $fp. Beyond them it gives $left and
     * $right, by default the values at the ends.
     *
     * @phpstan-param DeviceArray|int|float|array<mixed> $x
     * @phpstan-param DeviceArray|array<mixed> $xp
     * @phpstan-param DeviceArray|array<mixed> $fp
     * @phpstan-return ($x is int|float ? __benevolent<float|array{float, float}> : DeviceArray)
     */
    public static function interp(
        DeviceArray|int|float|array $x,
        DeviceArray|array $xp,
        DeviceArray|array $fp,
        ?float $left = null,
        ?float $right = null
    ): DeviceArray|float|array {}

    /** A GD image as uint8 of shape [height, width, 4]: red, green, blue, and alpha from 0 (clear) to 255 (opaque). */
    public static function fromGd(\GdImage $image, ?CommandQueue $queue = null): DeviceArray {}

    /**
     * A true-colour GD image of shape [height, width] (grey), [height, width, 3] or [height, width, 4]. Elements are
     * rounded and clipped to 0 to 255, and true is 255. It needs the gd extension.
     */
    public function toGd(): \GdImage {}
}
