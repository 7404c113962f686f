<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Regressors;

use Rindow\OpenCL\Rubix\Support\NeighborsLearner;
use Rubix\ML\Datasets\{Dataset, Unlabeled};
use Rubix\ML\EstimatorType;
use Rubix\ML\Exceptions\InvalidArgumentException;
use Rubix\ML\Helpers\Params;

/**
 * Predicts the weighted mean of the labels of the k nearest training samples.
 *
 * @extends NeighborsLearner<int|float>
 */
class KNNRegressor extends NeighborsLearner
{
    public function type(): EstimatorType
    {
        return EstimatorType::regressor();
    }

    /** @return list<float> */
    public function predict(Dataset $dataset): array
    {
        $labels = $this->labels();
        return $this->fromNeighbors($dataset, static function (array $weights) use ($labels): float {
            $sum = 0.0;
            foreach ($weights as $offset => $weight) {
                $sum += $weight * $labels[$offset];
            }
            return $sum / array_sum($weights);
        });
    }

    /** @param list<mixed> $sample */
    final public function predictSample(array $sample): float
    {
        return $this->predict(Unlabeled::quick([$sample]))[0];
    }

    public function __toString(): string
    {
        return 'KNN Regressor (' . Params::stringify($this->params()) . ')';
    }

    protected function checkLabels(array $labels): array
    {
        $numbers = [];
        foreach ($labels as $offset => $label) {
            $numbers[] = is_int($label) || (is_float($label) && is_finite($label))
                ? $label
                : throw new InvalidArgumentException("The label of sample $offset must be a finite number.");
        }
        return $numbers;
    }
}
