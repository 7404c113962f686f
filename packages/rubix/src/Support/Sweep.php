<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Support;

use Generator;
use Rindow\OpenCL\Rubix\Search\{Index, PhpIndex};
use Rubix\ML\Kernels\Distance\{Diagonal, Distance, Euclidean, Manhattan, Minkowski};

/**
 * Sorts samples by one feature. Under a norm, two samples are at least as far apart as that feature is, so a search
 * within a radius needs only a window of them. With few features that saves nearly all pairs.
 *
 * @internal
 */
final class Sweep
{
    private const NORMS = [Diagonal::class, Euclidean::class, Manhattan::class, Minkowski::class];
    private const PROBES = 32;

    /** @var list<list<mixed>> in sorted order */
    public readonly array $samples;
    /** @var array<int, int> where each of the given samples now is, in their order */
    public readonly array $places;
    /** @var list<int> for each sample, the first that may be within the radius */
    private array $froms = [];
    /** @var list<int> and the one after the last */
    private array $tos = [];

    /** @param list<list<mixed>> $samples */
    public function __construct(array $samples, Distance $kernel, float $radius)
    {
        $count = count($samples);
        /** @var list<int|float> $keys */
        $keys = in_array($kernel::class, self::NORMS, true)
            ? array_column($samples, self::widestColumn($samples))
            : array_fill(0, $count, 0);
        // PHP would sort a bool by the truth of the numbers beside it.
        $keys = array_map(static fn ($key) => $key + 0, $keys);
        asort($keys);
        $this->samples = array_map(static fn (int $offset): array => $samples[$offset], array_keys($keys));
        $this->places = array_replace(array_keys($samples), array_flip(array_keys($keys)));

        // A little more than the radius, since the kernel rounds.
        [$keys, $reach, $from, $to] = [array_values($keys), $radius * (1 + 1e-9), 0, 0];
        foreach ($keys as $key) {
            while ($key - $keys[$from] > $reach) {
                $from++;
            }
            while ($to < $count && $keys[$to] - $key <= $reach) {
                $to++;
            }
            [$this->froms[], $this->tos[]] = [$from, $to];
        }
    }

    public function meanWidth(): float
    {
        return (array_sum($this->tos) - array_sum($this->froms)) / count($this->samples);
    }

    /** @return Generator<array{int, int, int, int}> a range of samples, and the range that holds their neighbours */
    public function windows(Index $index): Generator
    {
        for ($first = 0; $first < count($this->samples); $first = $end) {
            // A longer range shares the cost of a call, but widens the window.
            $width = $this->tos[$first] - $this->froms[$first];
            $length = max($index instanceof PhpIndex ? 1 : 128, min($width >> 4, 4096));
            $end = min(count($this->samples), $first + $length);
            yield [$first, $end, $this->froms[$first], $this->tos[$end - 1]];
        }
    }

    /**
     * The feature with the greatest interquartile range in a few samples.
     *
     * @param list<list<mixed>> $samples
     */
    private static function widestColumn(array $samples): int
    {
        $probes = Probes::of($samples, self::PROBES);
        [$widest, $greatest, $quarter] = [0, 0, count($probes) >> 2];
        foreach (array_keys($samples[0]) as $column) {
            /** @var list<int|float> $values */
            $values = Probes::sorted($probes, $column);
            if (($range = $values[count($values) - 1 - $quarter] - $values[$quarter]) > $greatest) {
                [$widest, $greatest] = [$column, $range];
            }
        }
        return $widest;
    }
}
