<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Support;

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
    private readonly DeviceArray $affinities;
    private readonly DeviceArray $neighbors;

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
        $this->affinities = $affinities->astype($dtype)->evaluate();
        $this->neighbors = $neighbors->to($device->queue)->evaluate();
    }

    /** @return array{DeviceArray, DeviceArray} the gradient, and the Kullback-Leibler divergence but for a constant */
    public function at(DeviceArray $points, float $exaggeration): array
    {
        $freedom = max(1, count($points) - 1);
        $differences = [];
        foreach (self::rowsOf($points) as $row) {
            $differences[] = $row[':, None']->sub($row->take($this->neighbors))->evaluate();
        }
        $spreads = self::spreads($differences, $freedom)->evaluate();
        $sums = $points->dtype() === DType::float64
            ? $this->sumsByProducts($points, $freedom)
            : $this->sums($points, $freedom);
        // Each point has a similarity of 1 to itself, which does not count.
        $total = $sums[0]->sub(1)->sum(keepDims: true)->maximum(1e-30)->evaluate();
        $forces = $this->attraction($differences, $spreads)->mul($exaggeration)->sub($sums['1:']->div($total));
        $cost = $this->affinities->mul($spreads->log())->sum(keepDims: true)->mul($freedom + 1)->add($total->log());
        return [$forces->mul(2 * ($freedom + 1) / $freedom)->evaluate(), $cost];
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

    /** @param list<DeviceArray> $differences */
    private function attraction(array $differences, DeviceArray $spreads): DeviceArray
    {
        [$strengths, $forces] = [$this->affinities->div($spreads)->evaluate(), []];
        foreach ($differences as $difference) {
            $pulls = $strengths->mul($difference)->evaluate();
            $opposite = $this->neighbors->bincount($pulls, count($pulls))->astype($pulls->dtype());
            $forces[] = $pulls->sum(1)->sub($opposite);
        }
        return DeviceArray::stack($forces);
    }

    /** For each point, the sum of its similarities to all, and then that of their repulsions in each dimension. */
    private function sums(DeviceArray $points, int $freedom): DeviceArray
    {
        [$rows, $blocks] = [self::rowsOf($points), []];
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

    /**
     * The same from two matrix products with one step between them, whose terms cancel too much for float32. A spread
     * is the product of (1 + |a|², 1, -2 a) and (1, |b|², b), and a similarity is a spread times a strength.
     */
    private function sumsByProducts(DeviceArray $points, int $freedom): DeviceArray
    {
        $squares = $points->mul($points)->sum(0, keepDims: true)->div($freedom);
        $ones = DeviceArray::ones($squares->shape(), queue: $this->device->queue);
        $left = DeviceArray::concat([$squares->add(1), $ones, $points->mul(-2 / $freedom)])->evaluate();
        $right = DeviceArray::concat([$ones, $squares, $points])->evaluate();
        $blocks = [];
        foreach ($this->blocksOf($points) as $block) {
            $strengths = $right->transpose()->matmul($left[":, $block"])->pow(-($freedom + 3) / 2);
            $blocks[] = $right->matmul($strengths)->evaluate();
        }
        $moments = DeviceArray::concat($blocks, 1)->evaluate();
        $similarities = $left->mul($moments)->sum(0, keepDims: true);
        return DeviceArray::concat([$similarities, $points->mul($moments[':1'])->sub($moments['2:'])])->evaluate();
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
