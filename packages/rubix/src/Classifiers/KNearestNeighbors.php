<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Classifiers;

use Rindow\OpenCL\Rubix\Support\NeighborsLearner;
use Rubix\ML\{EstimatorType, Probabilistic};
use Rubix\ML\Datasets\{Dataset, Unlabeled};
use Rubix\ML\Exceptions\InvalidArgumentException;
use Rubix\ML\Helpers\Params;

/**
 * Predicts the class with the most weight among the k nearest training samples.
 *
 * @extends NeighborsLearner<string>
 */
class KNearestNeighbors extends NeighborsLearner implements Probabilistic
{
    public function type(): EstimatorType
    {
        return EstimatorType::classifier();
    }

    /** @return list<string> */
    public function predict(Dataset $dataset): array
    {
        return $this->fromNeighbors($dataset, function (array $weights): string {
            $votes = $this->votes($weights);
            return (string) array_search(max($votes), $votes, true);
        });
    }

    /** @return list<array<float>> the probabilities by class */
    public function proba(Dataset $dataset): array
    {
        $none = array_fill_keys($this->labels(), 0.0);
        return $this->fromNeighbors($dataset, function (array $weights) use ($none): array {
            [$shares, $total] = [$none, array_sum($weights)];
            foreach ($this->votes($weights) as $class => $vote) {
                $shares[$class] = $vote / $total;
            }
            return $shares;
        });
    }

    /** @param list<mixed> $sample */
    final public function predictSample(array $sample): string
    {
        return $this->predict(Unlabeled::quick([$sample]))[0];
    }

    /**
     * @param list<mixed> $sample
     * @return array<float>
     */
    final public function probaSample(array $sample): array
    {
        return $this->proba(Unlabeled::quick([$sample]))[0];
    }

    public function __toString(): string
    {
        return 'K Nearest Neighbors (' . Params::stringify($this->params()) . ')';
    }

    protected function checkLabels(array $labels): array
    {
        $classes = [];
        foreach ($labels as $offset => $label) {
            $classes[] = is_string($label) || is_int($label)
                ? (string) $label
                : throw new InvalidArgumentException("The label of sample $offset must be a string.");
        }
        return $classes;
    }

    /**
     * The weight of each class. The class of the earliest training sample comes first, and so wins a tie.
     *
     * @param non-empty-array<int, float> $weights
     * @return non-empty-array<float>
     */
    private function votes(array $weights): array
    {
        [$labels, $votes] = [$this->labels(), []];
        foreach (array_keys($weights) as $offset) {
            $votes[$labels[$offset]] = 0.0;
        }
        // Classes with the same weights must get the same sum, so they are added in one order.
        arsort($weights);
        foreach ($weights as $offset => $weight) {
            $votes[$labels[$offset]] += $weight;
        }
        return $votes;
    }
}
