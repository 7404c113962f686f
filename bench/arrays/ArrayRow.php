<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;

/** One piece of array work. The peers in Python have theirs under the same name. */
final class ArrayRow
{
    /**
     * @param list<Input> $inputs
     * @param int $bytes the least that must be read and written
     * @param Closure $work takes a DeviceArray for each input, and gives a DeviceArray, a pair, a list or a number
     * @param Closure|null $loop the same in plain PHP, over flat lists
     * @param Closure $check see Check
     * @param int $calls how many are made before each wait
     */
    public function __construct(
        public readonly string $title,
        public readonly array $inputs,
        public readonly int $bytes,
        public readonly Closure $work,
        public readonly ?Closure $loop,
        public readonly Closure $check,
        public readonly int $calls = 1,
        public readonly bool $gpuOnly = false
    ) {
    }

    /** @return array<string, self> every row that has peers, by its name, for arrays of $size elements */
    public static function all(int $size): array
    {
        return [...ExpressionRows::all($size), ...AlgorithmRows::all($size)];
    }

    /** @return array<string, self> */
    public static function algorithms(int $size, Pattern $pattern = Pattern::Uniform): array
    {
        return [...AlgorithmRows::all($size, $pattern), ...AlgorithmRows::withoutPeers($size, $pattern)];
    }
}
