<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Support;

/**
 * Joins neighbourhoods into DBSCAN's clusters as they come, in a union-find forest. It keeps only the neighbourhoods
 * of samples that are not core samples, which are short.
 *
 * @internal
 */
final class DensityClusters
{
    private const NOT_CORE = -1;

    /** @var array<int, int> the parent of each core sample that has been added */
    private array $parents;
    /** @var array<int, list<int>> */
    private array $fringes = [];

    public function __construct(int $count, private readonly int $minDensity)
    {
        $this->parents = array_fill(0, $count, self::NOT_CORE);
    }

    /** @param list<int> $neighbors all within the radius, the sample itself included */
    public function add(int $sample, array $neighbors): void
    {
        if (count($neighbors) < $this->minDensity) {
            if ($neighbors !== [$sample]) {
                $this->fringes[$sample] = $neighbors;
            }
            return;
        }
        // The least sample of a tree is its root, so most neighbours already point to the root that this one gets.
        $this->parents[$sample] = $root = $sample;
        foreach ($neighbors as $neighbor) {
            $parent = $this->parents[$neighbor];
            if ($parent !== $root && $parent !== self::NOT_CORE) {
                $other = $this->rootOf($neighbor);
                [$root, $child] = $other < $root ? [$other, $root] : [$root, $other];
                $this->parents[$child] = $this->parents[$neighbor] = $root;
            }
        }
    }

    /**
     * The cluster of each of these samples. Clusters count up in the order of their first core samples, and a sample on
     * the border of several belongs to the first.
     *
     * @param array<int> $samples
     * @return list<int>
     */
    public function numbers(array $samples, int $noise): array
    {
        $ofRoot = $ofCore = $numbers = [];
        foreach ($samples as $sample) {
            if ($this->parents[$sample] !== self::NOT_CORE) {
                $ofCore[$sample] = $ofRoot[$this->rootOf($sample)] ??= count($ofRoot);
            }
        }
        foreach ($samples as $sample) {
            $number = $ofCore[$sample] ?? PHP_INT_MAX;
            foreach ($this->fringes[$sample] ?? [] as $neighbor) {
                $number = min($number, $ofCore[$neighbor] ?? PHP_INT_MAX);
            }
            $numbers[] = $number === PHP_INT_MAX ? $noise : $number;
        }
        return $numbers;
    }

    private function rootOf(int $sample): int
    {
        while (($parent = $this->parents[$sample]) !== $sample) {
            $this->parents[$sample] = $this->parents[$parent];
            $sample = $this->parents[$sample];
        }
        return $sample;
    }
}
