<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Support;

use Rindow\OpenCL\Rubix\Search\{Index, Space};
use Rubix\ML\{DataType, Learner, Online, Persistable};
use Rubix\ML\Datasets\{Dataset, Labeled};
use Rubix\ML\Exceptions\{LabelsAreMissing, RuntimeException};
use Rubix\ML\Kernels\Distance\{Distance, Euclidean, NaNSafe};
use Rubix\ML\Specifications\{DatasetHasDimensionality, DatasetIsNotEmpty};
use Rubix\ML\Specifications\{LabelsAreCompatibleWithLearner, SamplesAreCompatibleWithEstimator};

/**
 * The training, search and storage of both kinds of k-nearest neighbours.
 *
 * @internal
 * @template Label
 * @phpstan-type Fields array{
 *     version: int, k: int, weighted: bool, kernel: Distance, dtype: ?int, samples: list<list<mixed>>,
 *     labels: list<Label>
 * }
 */
abstract class NeighborsLearner extends Component implements Learner, Online, Persistable
{
    private Distance $kernel;
    /** @var list<list<mixed>> */
    private array $samples = [];
    /** @var list<Label> */
    private array $labels = [];
    private ?Space $space = null;

    /** @param int|null $dtype DType::float32 searches faster on most GPUs, and finds the same neighbours */
    public function __construct(
        private int $k = 5,
        private bool $weighted = false,
        ?Distance $kernel = null,
        private ?int $dtype = null,
    ) {
        Check::atLeast(1, $k, 'k');
        Check::dtype($dtype);
        $this->kernel = $kernel ?? new Euclidean();
    }

    /** @return list<DataType> */
    public function compatibility(): array
    {
        return $this->kernel->compatibility();
    }

    /** @return array<string, mixed> */
    public function params(): array
    {
        return ['k' => $this->k, 'weighted' => $this->weighted, 'kernel' => $this->kernel];
    }

    public function trained(): bool
    {
        return $this->samples !== [];
    }

    public function train(Dataset $dataset): void
    {
        [$this->samples, $this->labels] = $this->accept($dataset, null);
        $this->space = null;
    }

    public function partial(Dataset $dataset): void
    {
        [$samples, $labels] = $this->accept($dataset, $this->samples[0] ?? null);
        array_push($this->samples, ...$samples);
        array_push($this->labels, ...$labels);
        $this->space = null;
    }

    public function revision(): string
    {
        return '1';
    }

    /** @return array<string, mixed> */
    public function __serialize(): array
    {
        return Stored::of($this, [
            'k' => $this->k,
            'weighted' => $this->weighted,
            'kernel' => $this->kernel,
            'dtype' => $this->dtype,
            'samples' => $this->samples,
            'labels' => $this->labels,
        ]);
    }

    /** @param Fields $stored */
    public function __unserialize(array $stored): void
    {
        Stored::open($this, $stored);
        ['k' => $this->k, 'weighted' => $this->weighted, 'kernel' => $this->kernel, 'dtype' => $this->dtype] = $stored;
        ['samples' => $this->samples, 'labels' => $this->labels] = $stored;
    }

    /**
     * @param array<mixed> $labels
     * @return list<Label>
     */
    abstract protected function checkLabels(array $labels): array;

    /** @return list<Label> */
    protected function labels(): array
    {
        return $this->labels;
    }

    /**
     * Calls $decide with the neighbours of each sample: their weights by their offsets, which ascend.
     *
     * @template T
     * @param callable(non-empty-array<int, float>): T $decide
     * @return list<T>
     */
    protected function fromNeighbors(Dataset $dataset, callable $decide): array
    {
        if (!$this->trained()) {
            throw new RuntimeException('Train the estimator before it predicts.');
        }
        (new DatasetHasDimensionality($dataset, count($this->samples[0])))->check();
        $queries = Check::samples($dataset->samples(), $this->samples[0], $this->kernel instanceof NaNSafe);
        $this->space ??= new Space($this->samples, $this->kernel, $this->dtype, isExact: true);
        return $this->space->search(count($queries), function (Index $index) use ($queries, $decide): array {
            $results = [];
            foreach ($index->nearest($queries, min($this->k, count($this->samples))) as $block) {
                foreach ($block as $offsets) {
                    $results[] = $decide($this->weigh($queries[count($results)], $offsets));
                }
                $this->logger()?->info('Searched for ' . count($results) . ' of ' . count($queries) . ' samples');
            }
            return $results;
        });
    }

    /**
     * @param list<mixed> $query
     * @param non-empty-list<int> $offsets
     * @return non-empty-array<int, float>
     */
    private function weigh(array $query, array $offsets): array
    {
        sort($offsets);
        $weights = $equal = array_fill_keys($offsets, 1.0);
        if (!$this->weighted) {
            return $equal;
        }
        foreach ($offsets as $offset) {
            $distance = $this->kernel->compute($query, $this->samples[$offset]);
            $weights[$offset] = is_nan($distance) ? 0.0 : 1 / (1 + $distance);
        }
        return array_sum($weights) != 0 ? $weights : $equal;
    }

    /**
     * @param list<mixed>|null $like
     * @return array{list<list<mixed>>, list<Label>}
     */
    private function accept(Dataset $dataset, ?array $like): array
    {
        if (!$dataset instanceof Labeled) {
            throw new LabelsAreMissing();
        }
        (new DatasetIsNotEmpty($dataset))->check();
        (new SamplesAreCompatibleWithEstimator($dataset, $this))->check();
        (new LabelsAreCompatibleWithLearner($dataset, $this))->check();
        if ($like !== null) {
            (new DatasetHasDimensionality($dataset, count($like)))->check();
        }
        $samples = Check::samples($dataset->samples(), $like, $this->kernel instanceof NaNSafe);
        return [$samples, $this->checkLabels($dataset->labels())];
    }
}
