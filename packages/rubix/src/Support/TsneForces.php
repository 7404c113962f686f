<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Support;

use Closure;
use Generator;
use Rindow\OpenCL\{DeviceArray, DType};
use Rubix\ML\Exceptions\InvalidArgumentException;

/**
 * The gradient of t-SNE's cost. Neighbours attract each other, and all pairs repel. Points are columns.
 *
 * @internal
 */
final class TsneForces
{
    // A step on a pair of neighbours takes about as long as so many on a matrix of all pairs.
    private const COST_OF_GATHERING = 5;

    private readonly DeviceArray $affinities;
    /** Null if the affinities are a symmetric matrix of all pairs. */
    private readonly ?DeviceArray $neighbors;

    /** Both arrays have a row for each sample, with its nearest neighbour first. */
    public function __construct(
        DeviceArray $distances,
        DeviceArray $neighbors,
        int $perplexity,
        private readonly Device $device,
        int $dtype,
    ) {
        $distances = $distances->to($device->queue);
        if (!$distances->isFinite()->all()) {
            throw new InvalidArgumentException('Some distances between these samples are not finite.');
        }
        // Each pair counts once from either side, so that the joint probabilities add up to 1.
        $affinities = self::calibrated($distances, $perplexity)->div(2 * count($distances));
        [$neighbors, $count] = [$neighbors->to($device->queue), count($neighbors)];
        if ($dtype === DType::float64 && $count <= self::COST_OF_GATHERING * $neighbors->shape()[1]) {
            $matrix = DeviceArray::zeros([$count, $count], $dtype, $device->queue);
            $matrix->put([DeviceArray::arange($count, queue: $device->queue)[':, None'], $neighbors], $affinities);
            [$affinities, $neighbors] = [$matrix->add($matrix->transpose()), null];
        }
        [$this->affinities, $this->neighbors] = [$affinities->astype($dtype)->evaluate(), $neighbors?->evaluate()];
    }

    /**
     * @return array{DeviceArray, Closure(): float} the gradient, and what computes the Kullback-Leibler divergence but
     *     for a constant
     */
    public function at(DeviceArray $points, float $exaggeration): array
    {
        $freedom = max(1, count($points) - 1);
        [$spreads, $attraction, $sums] = $this->neighbors === null
            ? $this->amongAll($points, $freedom)
            : $this->amongNeighbors($points, $freedom, $this->neighbors);
        // Each point has a similarity of 1 to itself, which does not count.
        $total = $sums[0]->sub(1)->sum(keepDims: true)->maximum(1e-30)->evaluate();
        $forces = $attraction->mul($exaggeration)->sub($sums['1:']->div($total));
        $factor = ($freedom + 1) / ($this->neighbors === null ? 2 : 1);
        return [
            $forces->mul(2 * ($freedom + 1) / $freedom)->evaluate(),
            fn (): float => $this->affinities->mul($spreads->log())->sum() * $factor + log($total->sum()),
        ];
    }

    /** A Gaussian over each sample's neighbours, whose width is found by bisection so that it has the perplexity. */
    private static function calibrated(DeviceArray $distances, int $perplexity): DeviceArray
    {
        // The squares are taken beyond the nearest neighbour's, and in units of a typical one, so any scale will do.
        $typical = $distances[':, ' . (min($perplexity + 1, $distances->shape()[1]) - 1) . ', None'];
        $nearest = $distances[':, :1'];
        $unit = DeviceArray::where($typical->gt($nearest), $typical, $distances[':, -1:']);
        $unit = DeviceArray::where($unit->gt(0), $unit, 1);
        $squares = $distances->sub($nearest)->div($unit)->mul($distances->add($nearest)->div($unit));
        $squares = $squares->minimum(1e15)->evaluate();

        $logPrecision = DeviceArray::zeros($nearest->shape(), $distances->dtype(), $distances->queue())->evaluate();
        for ($step = 16.0;; $step /= 2) {
            $exponents = $squares->mul($logPrecision->exp()->neg()->evaluate());
            $weights = $exponents->exp()->evaluate();
            $totals = $weights->sum(1, keepDims: true)->evaluate();
            if ($step < 1e-4) {
                return $weights->div($totals);
            }
            $entropies = $totals->log()->sub($weights->mul($exponents)->sum(1, keepDims: true)->div($totals));
            $logPrecision = $logPrecision->add($entropies->sub(log($perplexity))->sign()->mul($step))->evaluate();
        }
    }

    /** @return array{DeviceArray, DeviceArray, DeviceArray} the spreads of the pairs, the attraction, and sums() */
    private function amongNeighbors(DeviceArray $points, int $freedom, DeviceArray $neighbors): array
    {
        $differences = $forces = [];
        foreach (self::rowsOf($points) as $row) {
            $differences[] = $row[':, None']->sub($row->take($neighbors))->evaluate();
        }
        $spreads = self::spreads($differences, $freedom)->evaluate();
        $strengths = $this->affinities->div($spreads)->evaluate();
        foreach ($differences as $difference) {
            $pulls = $strengths->mul($difference)->evaluate();
            $forces[] = $pulls->sum(1)->sub($neighbors->bincount($pulls, count($pulls))->astype($pulls->dtype()));
        }
        $sums = $points->dtype() === DType::float64
            ? $this->sumsByProducts($points, $freedom)
            : $this->sums($points, $freedom);
        return [$spreads, DeviceArray::stack($forces), $sums];
    }

    /** @return array{DeviceArray, DeviceArray, DeviceArray} the same */
    private function amongAll(DeviceArray $points, int $freedom): array
    {
        [$left, $right] = $this->factors($points, $freedom);
        $spreads = $right->transpose()->matmul($left)->evaluate();
        $inverses = $spreads->pow(-1)->evaluate();
        // The strengths are symmetric, and the host is quicker at a product with many rows.
        $moments = static fn (DeviceArray $strengths) => $strengths->matmul($right->transpose())->transpose();
        $attraction = self::forces($points, $moments($this->affinities->mul($inverses)));
        return [$spreads, $attraction, self::sumsFrom($points, $left, $moments($inverses->pow(($freedom + 3) / 2)))];
    }

    /** For each point, the sum of its similarities to all, and then that of their repulsions in each dimension. */
    private function sums(DeviceArray $points, int $freedom): DeviceArray
    {
        [$rows, $blocks] = [self::rowsOf($points), []];
        // A read shows that no gather behind the points has failed. Only then may these sums share a kernel.
        $rows[0]->offsetGet(0);
        foreach ($this->blocksOf($points) as $block) {
            $differences = array_map(static fn (DeviceArray $row) => $row["$block, None"]->sub($row), $rows);
            $inverses = self::spreads($differences, $freedom)->pow(-1);
            $similarities = $freedom === 1 ? $inverses : $inverses->pow(($freedom + 1) / 2);
            $strengths = $similarities->mul($inverses);
            $forces = array_map(static fn (DeviceArray $part) => $strengths->mul($part)->sum(1), $differences);
            $blocks[] = DeviceArray::stack([$similarities->sum(1), ...$forces])->evaluate();
        }
        return DeviceArray::concat($blocks, 1)->evaluate();
    }

    /** The same from two matrix products with one step between them, whose terms cancel too much for float32. */
    private function sumsByProducts(DeviceArray $points, int $freedom): DeviceArray
    {
        [$left, $right] = $this->factors($points, $freedom);
        $blocks = [];
        foreach ($this->blocksOf($points) as $block) {
            $strengths = $right->transpose()->matmul($left[":, $block"])->pow(-($freedom + 3) / 2);
            $blocks[] = $right->matmul($strengths)->evaluate();
        }
        return self::sumsFrom($points, $left, DeviceArray::concat($blocks, 1)->evaluate());
    }

    /** @return array{DeviceArray, DeviceArray} a spread is the product of (1 + |a|², 1, -2 a) and (1, |b|², b) */
    private function factors(DeviceArray $points, int $freedom): array
    {
        $squares = $points->mul($points)->sum(0, keepDims: true)->div($freedom);
        $ones = DeviceArray::ones($squares->shape(), queue: $this->device->queue);
        return [
            DeviceArray::concat([$squares->add(1), $ones, $points->mul(-2 / $freedom)])->evaluate(),
            DeviceArray::concat([$ones, $squares, $points])->evaluate(),
        ];
    }

    /** The moments are the right factor times the strengths, and a similarity is a spread times a strength. */
    private static function sumsFrom(DeviceArray $points, DeviceArray $left, DeviceArray $moments): DeviceArray
    {
        $similarities = $left->mul($moments)->sum(0, keepDims: true);
        return DeviceArray::concat([$similarities, self::forces($points, $moments)])->evaluate();
    }

    /** For each point, the sum of the strengths times the differences. */
    private static function forces(DeviceArray $points, DeviceArray $moments): DeviceArray
    {
        return $points->mul($moments[':1'])->sub($moments['2:']);
    }

    /** @return Generator<string> slices of the points */
    private function blocksOf(DeviceArray $points): Generator
    {
        $count = $points->shape()[1];
        for ($first = 0, $length = $this->device->rowsPerBlock($count); $first < $count; $first += $length) {
            yield "$first:" . ($first + $length);
        }
    }

    /**
     * The base of Student's t-distribution: 1 + distance² / degrees of freedom.
     *
     * @param list<DeviceArray> $differences
     */
    private static function spreads(array $differences, int $freedom): DeviceArray
    {
        $squares = $differences[0]->mul($differences[0]);
        foreach (array_slice($differences, 1) as $difference) {
            $squares = $squares->add($difference->mul($difference));
        }
        return ($freedom === 1 ? $squares : $squares->mul(1 / $freedom))->add(1);
    }

    /** @return list<DeviceArray> */
    private static function rowsOf(DeviceArray $matrix): array
    {
        /** @var list<DeviceArray> */
        return iterator_to_array($matrix, false);
    }
}
