<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Clusterers;

use Closure;
use ReflectionProperty;
use Rindow\OpenCL\Rubix\Search\{Index, Space};
use Rindow\OpenCL\Rubix\Support\{Check, Iterative, Patience, Stored};
use Rubix\ML\{DataType, EstimatorType, Learner, Online, Persistable, Probabilistic};
use Rubix\ML\Clusterers\Seeders\{PlusPlus, Seeder};
use Rubix\ML\Datasets\{Dataset, Unlabeled};
use Rubix\ML\Exceptions\RuntimeException;
use Rubix\ML\Helpers\Params;
use Rubix\ML\Kernels\Distance\{Distance, Euclidean};
use Rubix\ML\Specifications\{DatasetHasDimensionality, DatasetIsNotEmpty, SamplesAreCompatibleWithEstimator};

/**
 * Lloyd's k-means: each epoch moves every centroid to the mean of the samples that are nearest to it.
 *
 * @phpstan-type Model array{
 *     k: int, batchSize: int, epochs: int, minChange: float, window: int, kernel: Distance,
 *     seeder: Seeder, dtype: ?int, centroids: list<list<int|float>>, sizes: list<int>
 * }
 */
class KMeans extends Iterative implements Learner, Online, Probabilistic, Persistable
{
    private const USUAL_EPOCHS = 20;
    // A distance of zero counts as this in a probability, as in the library.
    private const LEAST_DISTANCE = 1e-8;
    private const OVERFLOW = 'The distances of these samples overflow. Scale the features down.';

    /** @var Model */
    private array $model;

    /**
     * @param int $batchSize has no effect, since an epoch takes all samples at once
     * @param int|null $dtype DType::float32 is faster on most GPUs
     */
    public function __construct(
        int $k,
        int $batchSize = 128,
        int $epochs = 1000,
        float $minChange = 1e-4,
        int $window = 5,
        ?Distance $kernel = null,
        ?Seeder $seeder = null,
        ?int $dtype = null,
    ) {
        Check::atLeast(1, $k, 'k');
        Check::atLeast(1, $batchSize, 'batchSize');
        Check::atLeast(0, $epochs, 'epochs');
        Check::atLeast(0, $minChange, 'minChange');
        Check::atLeast(1, $window, 'window');
        Check::dtype($dtype);
        $kernel ??= new Euclidean();
        $seeder ??= new PlusPlus($kernel);
        $this->model = ['centroids' => [], 'sizes' => []]
            + compact('k', 'batchSize', 'epochs', 'minChange', 'window', 'kernel', 'seeder', 'dtype');
    }

    public function type(): EstimatorType
    {
        return EstimatorType::clusterer();
    }

    /** @return list<DataType> */
    public function compatibility(): array
    {
        return [DataType::continuous()];
    }

    /** @return array<string, mixed> */
    public function params(): array
    {
        return [
            'k' => $this->model['k'],
            'batch size' => $this->model['batchSize'],
            'epochs' => $this->model['epochs'],
            'min change' => $this->model['minChange'],
            'window' => $this->model['window'],
            'kernel' => $this->model['kernel'],
            'seeder' => $this->model['seeder'],
        ];
    }

    public function trained(): bool
    {
        return $this->model['centroids'] !== [];
    }

    /** @return list<list<int|float>> */
    public function centroids(): array
    {
        return $this->model['centroids'];
    }

    /** @return list<int> how many training samples each cluster has */
    public function sizes(): array
    {
        return $this->model['sizes'];
    }

    public function train(Dataset $dataset): void
    {
        $samples = $this->trainingSamples($dataset);
        $space = $this->spaceOf($samples);
        $this->iterate($space, $this->seeds($dataset, $samples, $space), array_fill(0, $this->model['k'], 0));
    }

    /** Adds samples to the clusters. Those of earlier calls keep their clusters and their weight. */
    public function partial(Dataset $dataset): void
    {
        if (!$this->trained()) {
            $this->train($dataset);
            return;
        }
        $samples = $this->trainingSamples($dataset);
        (new DatasetHasDimensionality($dataset, count($this->centroids()[0])))->check();
        $this->iterate($this->spaceOf($samples), $this->centroids(), $this->sizes());
    }

    /** @return list<int> */
    public function predict(Dataset $dataset): array
    {
        $queries = $this->queries($dataset);
        $space = $this->spaceOf($this->centroids());
        return $space->search(count($queries), static function (Index $index) use ($queries): array {
            $clusters = [];
            foreach ($index->nearest($queries, 1) as $block) {
                $clusters[] = array_column($block, 0);
            }
            return array_merge(...$clusters);
        });
    }

    /** @return list<list<float>> the probability of each cluster, which falls as one over its distance */
    public function proba(Dataset $dataset): array
    {
        $queries = $this->queries($dataset);
        $space = $this->spaceOf($this->centroids());
        return $space->search(count($queries), static function (Index $index) use ($queries): array {
            $probabilities = [];
            foreach ($index->distances($queries) as $distances) {
                $weights = array_map(static fn (float $to) => 1 / ($to > 0 ? $to : self::LEAST_DISTANCE), $distances);
                $total = array_sum($weights) ?: throw new RuntimeException(self::OVERFLOW);
                $probabilities[] = array_map(static fn (float $weight): float => $weight / $total, $weights);
            }
            return $probabilities;
        });
    }

    /** @param list<int|float> $sample */
    final public function predictSample(array $sample): int
    {
        return $this->predict(Unlabeled::quick([$sample]))[0];
    }

    /**
     * @param list<int|float> $sample
     * @return list<float>
     */
    final public function probaSample(array $sample): array
    {
        return $this->proba(Unlabeled::quick([$sample]))[0];
    }

    public function revision(): string
    {
        return '1';
    }

    /** @return array<string, mixed> */
    public function __serialize(): array
    {
        return Stored::of($this, $this->model);
    }

    /** @param array<string, mixed> $stored */
    public function __unserialize(array $stored): void
    {
        Stored::open($this, $stored);
        /** @var Model $model */
        $model = array_diff_key($stored, ['version' => true, 'subclass' => true]);
        $this->model = $model;
    }

    public function __toString(): string
    {
        return 'K Means (' . Params::stringify($this->params()) . ')';
    }

    /** @return list<list<mixed>> */
    private function trainingSamples(Dataset $dataset): array
    {
        (new DatasetIsNotEmpty($dataset))->check();
        (new SamplesAreCompatibleWithEstimator($dataset, $this))->check();
        return Check::samples($dataset->samples());
    }

    /** @return list<list<mixed>> */
    private function queries(Dataset $dataset): array
    {
        if (!$this->trained()) {
            throw new RuntimeException('Train the estimator before it predicts.');
        }
        (new DatasetHasDimensionality($dataset, count($this->centroids()[0])))->check();
        return Check::samples($dataset->samples(), $this->centroids()[0]);
    }

    /** @param list<list<mixed>> $samples */
    private function spaceOf(array $samples): Space
    {
        return new Space($samples, $this->model['kernel'], $this->model['dtype']);
    }

    /**
     * Runs a part of the training where all of it will be done first.
     *
     * @template T
     * @param Closure(Index): T $job
     * @return T
     */
    private function within(Space $space, Closure $job): mixed
    {
        $epochs = 1 + min($this->model['epochs'], self::USUAL_EPOCHS);
        return $space->search($this->model['k'] * $epochs, $job, $epochs + $this->model['k']);
    }

    /**
     * @param list<list<mixed>> $samples
     * @return list<list<int|float>>
     */
    private function seeds(Dataset $dataset, array $samples, Space $space): array
    {
        ['k' => $k, 'seeder' => $seeder] = $this->model;
        if ($seeder::class !== PlusPlus::class) {
            $seeds = $seeder->seed($dataset, $k);
        } elseif ($k > count($samples)) {
            throw new RuntimeException("$k clusters need at least $k samples, " . count($samples) . ' given.');
        } else {
            /** @var Distance $kernel */
            $kernel = (new ReflectionProperty($seeder, 'kernel'))->getValue($seeder);
            $space = $kernel == $this->model['kernel'] ? $space : new Space($samples, $kernel, $this->model['dtype']);
            $seeds = $this->within($space, static fn (Index $index) => self::spread($index, $samples, $k));
        }
        if (count($seeds) !== $k) {
            throw new RuntimeException('The seeder gave ' . count($seeds) . " centroids for $k clusters.");
        }
        /** @var list<list<int|float>> */
        return Check::samples($seeds, $samples[0]);
    }

    /**
     * k-means++: draws each seed with the squared distance to the nearest earlier one as its weight.
     *
     * @param list<list<mixed>> $samples
     * @return list<list<mixed>>
     */
    private static function spread(Index $index, array $samples, int $k): array
    {
        $seeds = [$seed = $samples[mt_rand(0, count($samples) - 1)]];
        $weights = array_fill(0, count($samples), INF);
        while (count($seeds) < $k) {
            foreach ($index->distances([$seed]) as $distances) {
                foreach ($distances as $offset => $distance) {
                    if ($distance * $distance < $weights[$offset]) {
                        $weights[$offset] = $distance * $distance;
                    }
                }
            }
            $rest = array_sum($weights) * mt_rand() / (mt_getrandmax() + 1);
            $offset = 0;
            while ($offset < count($samples) - 1 && ($rest -= $weights[$offset]) >= 0) {
                $offset++;
            }
            $seeds[] = $seed = $samples[$offset];
        }
        return $seeds;
    }

    /**
     * @param list<list<int|float>> $earlier the centroids to start from
     * @param list<int> $weights how many earlier samples each stands for
     */
    private function iterate(Space $space, array $earlier, array $weights): void
    {
        $this->logger()?->info("Training $this");
        $this->within($space, function (Index $index) use ($earlier, $weights): void {
            [$centroids, $losses, $patience] = [$earlier, [], new Patience($this->model['window'])];
            [$means, $counts, $total] = $index->assign($centroids);
            for ($epoch = 1; $epoch <= $this->model['epochs']; $epoch++) {
                foreach ($means as $cluster => $mean) {
                    $share = $weights[$cluster] / ($weights[$cluster] + $counts[$cluster]);
                    $centroids[$cluster] = $share > 0 ? self::between($mean, $earlier[$cluster], $share) : $mean;
                }
                [$means, $counts, $total] = $index->assign($centroids);
                $losses[$epoch] = $loss = $total / array_sum($counts);
                if (!is_finite($loss)) {
                    throw new RuntimeException(self::OVERFLOW);
                }
                $this->logger()?->info("Epoch: $epoch, Inertia: $loss");
                $change = abs($loss - ($losses[$epoch - 1] ?? INF));
                if ($loss <= 0 || $change < $this->model['minChange'] || $patience->endsWith($loss)) {
                    break;
                }
            }
            foreach ($counts as $cluster => $count) {
                $weights[$cluster] += $count;
            }
            [$this->model['centroids'], $this->model['sizes']] = [$centroids, array_values($weights)];
            $this->keepLosses($losses);
        });
        $this->logger()?->info('Training complete');
    }

    /**
     * @param list<float> $from
     * @param list<int|float> $to
     * @return list<float>
     */
    private static function between(array $from, array $to, float $share): array
    {
        return array_map(static fn (float $start, float $end): float => $start + $share * ($end - $start), $from, $to);
    }
}
