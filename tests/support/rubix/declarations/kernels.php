<?php

// The distances that Rubix ML's manual defines.

namespace Rubix\ML\Kernels\Distance;

use Rubix\ML\DataType;

abstract class Kernel implements Distance
{
    protected const TYPES = [DataType::Continuous];

    public function compatibility(): array
    {
        return static::TYPES;
    }

    public function __toString(): string
    {
        return substr(strrchr(static::class, '\\'), 1);
    }

    protected static function sum(callable $term, array $a, array $b): float
    {
        return array_sum(array_map($term, $a, $b));
    }

    /** The mean of the terms that are not NaN. */
    protected static function mean(callable $term, array $a, array $b): float
    {
        $terms = array_filter(array_map($term, $a, $b), fn ($value) => !is_nan($value));
        return fdiv(array_sum($terms), count($terms));
    }
}

class Euclidean extends Kernel
{
    public function compute(array $a, array $b): float
    {
        return sqrt(self::sum(fn ($x, $y) => ($x - $y) ** 2, $a, $b));
    }
}

class Manhattan extends Kernel
{
    public function compute(array $a, array $b): float
    {
        return self::sum(fn ($x, $y) => abs($x - $y), $a, $b);
    }
}

class Diagonal extends Kernel
{
    public function compute(array $a, array $b): float
    {
        return max(array_map(fn ($x, $y) => abs($x - $y), $a, $b));
    }
}

class Minkowski extends Kernel
{
    public function __construct(protected float $lambda = 3.0)
    {
    }

    public function compute(array $a, array $b): float
    {
        return self::sum(fn ($x, $y) => abs($x - $y) ** $this->lambda, $a, $b) ** (1 / $this->lambda);
    }
}

class Canberra extends Kernel
{
    public function compute(array $a, array $b): float
    {
        return self::sum(fn ($x, $y) => $x == $y ? 0 : abs($x - $y) / (abs($x) + abs($y)), $a, $b);
    }
}

class Jaccard extends Kernel
{
    public function compute(array $a, array $b): float
    {
        $union = self::sum(max(...), $a, $b);
        return $union == 0 ? 0 : 1 - self::sum(min(...), $a, $b) / $union;
    }
}

class Cosine extends Kernel
{
    public function compute(array $a, array $b): float
    {
        $dot = fn (array $u, array $v) => self::sum(fn ($x, $y) => $x * $y, $u, $v);
        $zeros = count(array_keys([$dot($a, $a), $dot($b, $b)], 0));
        return $zeros > 0 ? 4 - 2 * $zeros : 1 - $dot($a, $b) / sqrt($dot($a, $a) * $dot($b, $b));
    }
}

class SparseCosine extends Cosine
{
}

class Hamming extends Kernel
{
    protected const TYPES = [DataType::Categorical];

    public function compute(array $a, array $b): float
    {
        return count(array_diff_assoc($a, $b));
    }
}

class SafeEuclidean extends Kernel implements NaNSafe
{
    public function compute(array $a, array $b): float
    {
        return sqrt(count($a) * self::mean(fn ($x, $y) => ($x - $y) ** 2, $a, $b));
    }
}

class Gower extends Kernel implements NaNSafe
{
    protected const TYPES = [DataType::Categorical, DataType::Continuous];

    public function __construct(protected float $range = 1.0)
    {
    }

    public function compute(array $a, array $b): float
    {
        return self::mean(fn ($x, $y) => is_string($x) ? (int) ($x !== $y) : abs($x - $y) / $this->range, $a, $b);
    }
}
