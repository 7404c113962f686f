<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Search;

use Closure;
use Generator;
use Rindow\OpenCL\{DeviceArray, DType};
use Rubix\ML\Kernels\Distance\Distance;

/**
 * One block of the distance matrix. The device estimates each distance within known margins. Where those leave an
 * answer in doubt, the kernel itself is asked, or first a more accurate metric if that goes for many pairs.
 *
 * @internal
 */
final class Pairs
{
    // PHP takes about as long for one pair as a refined metric does for so many.
    private const PAIRS_PER_DOUBT = 32;
    // So many numbers at a time become PHP values.
    private const CHUNK = 1 << 16;

    public function __construct(
        private readonly Points $queries,
        private readonly Points $targets,
        private readonly Distance $kernel,
    ) {
    }

    /**
     * The $k targets with the least estimates for each query, and the queries for which others may be nearer.
     *
     * @return array{list<non-empty-list<int>>, list<int>}
     */
    public function probablyNearest(int $k): array
    {
        [$lowest, $offsets] = $this->lowerBounds()->topK($k + 1, largest: false);
        $ceilings = $this->ceilings($lowest[":, :$k"], $offsets[":, :$k"]);
        /** @var array{list<non-empty-list<int>>, list<int>} */
        return [$offsets[":, :$k"]->toArray(), $lowest[":, $k:"]->lt($ceilings)->nonzero()->toArray()];
    }

    /**
     * For each query, all targets that may be among its $k nearest.
     *
     * @return iterable<int, list<int>>
     */
    public function candidates(int $k): iterable
    {
        $bounds = $this->lowerBounds()->evaluate();
        $pairs = $bounds->le($this->ceilings(...$bounds->topK($k, largest: false)))->nonzero();
        return $this->refinedFor(count($pairs) - $k * count($bounds))?->candidates($k) ?? $this->byQuery($pairs);
    }

    /**
     * For each query, the targets within the radius.
     *
     * @return iterable<int, list<int>>
     */
    public function within(float $radius): iterable
    {
        $limit = $this->queries->metric->toEstimate($radius);
        $bounds = $this->lowerBounds()->evaluate();
        $pairs = $bounds->le($this->queries->margins[':, None']->add($limit))->nonzero();
        $width = $this->targets->count();
        $ceilings = $bounds->take($pairs)
            ->add($this->targets->margins->take($pairs->mod($width))->mul(2))
            ->add($this->queries->margins->take($pairs->intdiv($width)));
        $doubts = $ceilings->gt($limit)->nonzero();
        if (count($doubts) === 0) {
            return $this->byQuery($pairs);
        }
        if ($refined = $this->refinedFor(count($doubts))) {
            return $refined->within($radius);
        }
        $keep = DeviceArray::ones(count($pairs), DType::bool, $pairs->queue());
        $keep[$doubts] = $this->ask($pairs->take($doubts), DType::bool, fn (float $exact): bool => $exact <= $radius);
        return $this->byQuery($pairs->filter($keep));
    }

    /** All distances, each with a small relative error, however near its points are. */
    public function distances(): DeviceArray
    {
        $metric = $this->queries->metric;
        $estimates = $metric->estimate($this->queries, $this->targets)->evaluate();
        $margins = $this->queries->margins[':, None']->add($this->targets->margins);
        // The margins are bounds, and true errors are some hundred times smaller.
        $doubts = $estimates->mul($metric->dtype === DType::float32 ? 1e-2 : 1e-8)->lt($margins)->nonzero();
        if (count($doubts) === 0) {
            return $metric->toDistances($estimates);
        }
        if ($refined = $this->refinedFor(count($doubts))) {
            return $refined->distances();
        }
        $distances = $metric->toDistances($estimates)->flatten()->evaluate();
        $distances[$doubts] = $this->ask($doubts, $metric->dtype, fn (float $exact) => is_nan($exact) ? INF : $exact);
        return $distances->reshape($estimates->shape());
    }

    /** The query's own margin is the same along a row, so it is left out. */
    private function lowerBounds(): DeviceArray
    {
        return $this->queries->metric->estimate($this->queries, $this->targets)->sub($this->targets->margins);
    }

    /** For each query, the lower bound above which a target is surely farther than all of these. */
    private function ceilings(DeviceArray $bounds, DeviceArray $offsets): DeviceArray
    {
        $margins = $this->targets->margins->take($offsets)->add($this->queries->margins[':, None']);
        return $bounds->add($margins->mul(2))->max(1, keepDims: true);
    }

    private function refinedFor(int $doubts): ?self
    {
        if ($doubts * self::PAIRS_PER_DOUBT <= $this->queries->count() * $this->targets->count()) {
            return null;
        }
        [$queries, $targets] = [$this->queries->refined(), $this->targets->refined()];
        return $queries && $targets ? new self($queries, $targets, $this->kernel) : null;
    }

    /**
     * What $read makes of the kernel's distance for each pair, which is a position in the flattened block.
     *
     * @param Closure(float): (bool|float) $read
     */
    private function ask(DeviceArray $pairs, int $dtype, Closure $read): DeviceArray
    {
        [$queries, $targets, $width] = [$this->queries, $this->targets, $this->targets->count()];
        $parts = [];
        for ($first = 0; $first < count($pairs); $first += self::CHUNK) {
            $answers = [];
            foreach (self::chunk($pairs, $first) as $pair) {
                $answers[] = $read($this->kernel->compute(
                    $queries->samples[$queries->first + intdiv($pair, $width)],
                    $targets->samples[$targets->first + $pair % $width],
                ));
            }
            $parts[] = DeviceArray::fromArray($answers, $dtype, $pairs->queue());
        }
        return DeviceArray::concat($parts);
    }

    /**
     * Splits ascending pairs into a list of targets for each query. Both are offsets of samples.
     *
     * @return Generator<int, list<int>>
     */
    private function byQuery(DeviceArray $pairs): Generator
    {
        $width = $this->targets->count();
        $rows = DeviceArray::arange(1, $this->queries->count() + 1, queue: $pairs->queue());
        /** @var list<int> $ends */
        $ends = $pairs->searchSorted($rows->mul($width))->toArray();
        $targets = $pairs->mod($width)->add($this->targets->first)->evaluate();
        [$start, $chunk, $chunkStart] = [0, [], 0];
        foreach ($ends as $query => $end) {
            if ($end > $chunkStart + count($chunk)) {
                [$chunk, $chunkStart] = [self::chunk($targets, $start, $end), $start];
            }
            yield $this->queries->first + $query => array_slice($chunk, $start - $chunkStart, $end - $start);
            $start = $end;
        }
    }

    /** @return list<int> a chunk of $numbers from $first on, and at least up to $end */
    private static function chunk(DeviceArray $numbers, int $first, int $end = 0): array
    {
        /** @var list<int> */
        return $numbers["$first:" . max($end, $first + self::CHUNK)]->toArray();
    }
}
