<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;

/** A piece of array work that is only compared with itself, and checked on the host. */
final class ArrayRow
{
    /**
     * @param list<Input> $inputs
     * @param Closure $work takes a DeviceArray for each input, and gives a DeviceArray, a pair, a list or a number
     * @param Closure $check takes the Values of the result and then of the inputs, and throws if it is wrong
     */
    public function __construct(
        public readonly string $title,
        public readonly array $inputs,
        public readonly Closure $work,
        public readonly Closure $check
    ) {
    }
}
