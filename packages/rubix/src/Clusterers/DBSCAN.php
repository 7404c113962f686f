<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Clusterers;

use Rindow\OpenCL\Rubix\Search\{Index, Space};
use Rindow\OpenCL\Rubix\Support\{Check, Component, DensityClusters, Sweep};
use Rubix\ML\{DataType, Estimator, EstimatorType};
use Rubix\ML\Datasets\Dataset;
use Rubix\ML\Graph\Trees\{BallTree, Spatial};
use Rubix\ML\Helpers\Params;
use Rubix\ML\Kernels\Distance\NaNSafe;
use Rubix\ML\Specifications\{DatasetIsNotEmpty, SamplesAreCompatibleWithEstimator};

/** Finds the regions in which samples lie densely, and calls the other samples noise. */
class DBSCAN extends Component implements Estimator
{
    public const START_CLUSTER = 0;
    public const NOISE = -1;

    private Spatial $tree;

    /**
     * @param Spatial|null $tree only its kernel is used
     * @param int|null $dtype DType::float32 searches faster on most GPUs, and finds the same clusters
     */
    public function __construct(
        private float $radius = 0.5,
        private int $minDensity = 5,
        ?Spatial $tree = null,
        private ?int $dtype = null,
    ) {
        Check::positive($radius, 'radius');
        Check::atLeast(1, $minDensity, 'minDensity');
        Check::dtype($dtype);
        $this->tree = $tree ?? new BallTree();
    }

    public function type(): EstimatorType
    {
        return EstimatorType::clusterer();
    }

    /** @return list<DataType> */
    public function compatibility(): array
    {
        return $this->tree->kernel()->compatibility();
    }

    /** @return array<string, mixed> */
    public function params(): array
    {
        return ['radius' => $this->radius, 'min density' => $this->minDensity, 'tree' => $this->tree];
    }

    /** @return list<int> */
    public function predict(Dataset $dataset): array
    {
        (new DatasetIsNotEmpty($dataset))->check();
        (new SamplesAreCompatibleWithEstimator($dataset, $this))->check();
        $kernel = $this->tree->kernel();
        $samples = Check::samples($dataset->samples(), null, $kernel instanceof NaNSafe);
        $sweep = new Sweep($samples, $kernel, $this->radius);
        $space = new Space($sweep->samples, $kernel, $this->dtype, isExact: true);
        return $space->search($sweep->meanWidth(), function (Index $index) use ($sweep): array {
            $clusters = new DensityClusters(count($sweep->samples), $this->minDensity);
            foreach ($sweep->windows($index) as [$first, $end, $from, $to]) {
                foreach ($index->within($this->radius, $first, $end, $from, $to) as $offset => $neighbors) {
                    $clusters->add($offset, $neighbors);
                }
                $this->logger()?->info("Searched around $end of " . count($sweep->samples) . ' samples');
            }
            return $clusters->numbers($sweep->places, self::NOISE);
        });
    }

    public function __toString(): string
    {
        return 'DBSCAN (' . Params::stringify($this->params()) . ')';
    }
}
