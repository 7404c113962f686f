<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

use Closure;
use Rindow\OpenCL\Examples\FashionMnist;
use Rubix\ML\{Estimator, Learner};
use Rubix\ML\Datasets\{Labeled, Unlabeled};
use Rubix\ML\Kernels\Distance\Euclidean;
use Rubix\ML\Transformers\{Stateful, Transformer};
use RuntimeException;

/** The jobs of bench/rubix.php, on the library's classes or on ours. */
final class RubixJobs
{
    /** By name: the title, the score, and the sides that the library can run it on. */
    public const ALL = [
        'mlp' => ['Perceptron, 2 epochs', 'accuracy', ['php', 'ext']],
        'ridge' => ['Ridge', 'RMSE', ['php', 'ext']],
        'knn' => ['k-NN', 'accuracy', ['php']],
        'knn-manhattan' => ['k-NN regressor, Manhattan', 'RMSE', ['php']],
        'k-means' => ['k-means, 10 epochs', 'mean distance', ['php']],
        'dbscan' => ['DBSCAN', 'share of noise', ['php']],
        'tsne' => ['t-SNE', '1-NN accuracy', ['php']],
        'tsne-epochs' => ['t-SNE, 100 epochs', '1-NN accuracy', ['php']],
        'pca' => ['PCA', 'lossiness', ['ext']],
        'lda' => ['LDA', 'lossiness', ['ext']],
        'svd' => ['Truncated SVD', 'lossiness', ['ext']],
    ];
    private const MAX_SCORED_POINTS = 1000;

    /** @var list<list<float>> */
    private array $samples;
    /** @var list<int> */
    private array $labels;
    /** @var list<list<float>> */
    private array $queries;
    /** @var list<int> */
    private array $answers;

    /** @param array<string, int> $options further arguments of our classes */
    public function __construct(
        int $rows,
        int $queries,
        private readonly bool $isPooled,
        private readonly bool $isOurs,
        private readonly array $options,
    ) {
        [$training, $test] = [FashionMnist::training(), FashionMnist::test()];
        [$this->samples, $this->labels] = [$this->features($training->images($rows)), $training->labels($rows)];
        [$this->queries, $this->answers] = [$this->features($test->images($queries)), $test->labels($queries)];
    }

    /** @return Closure(): (Closure(): float) the timed work, which returns what scores it */
    public function job(string $name): Closure
    {
        $dimensions = $this->isPooled ? 2 : 9;
        return match ($name) {
            'mlp' => fn () => $this->classify(self::make(Learner::class, 'Rubix\ML\Classifiers\MultilayerPerceptron', [
                self::make(\Stringable::class, 'Rubix\ML\NeuralNet\Layers\Dense', 100),
                self::make(\Stringable::class, 'Rubix\ML\NeuralNet\Layers\Activation', self::make(
                    \Stringable::class,
                    'Rubix\ML\NeuralNet\ActivationFunctions\ReLU',
                )),
            ], epochs: 2)),
            'ridge' => fn () => $this->regress(self::make(Learner::class, 'Rubix\ML\Regressors\Ridge')),
            'knn' => fn () => $this->classify($this->own(Learner::class, 'Classifiers\KNearestNeighbors')),
            'knn-manhattan' => fn () => $this->regress($this->own(
                Learner::class,
                'Regressors\KNNRegressor',
                kernel: self::make(\Stringable::class, 'Rubix\ML\Kernels\Distance\Manhattan'),
            )),
            'k-means' => $this->kMeans(...),
            'dbscan' => $this->dbscan(...),
            'tsne' => fn () => $this->embed(),
            'tsne-epochs' => fn () => $this->embed(epochs: 100, window: 100),
            'pca' => fn () => $this->project('PrincipalComponentAnalysis', $dimensions),
            'lda' => fn () => $this->project('LinearDiscriminantAnalysis', $dimensions),
            'svd' => fn () => $this->project('TruncatedSVD', $dimensions),
            default => throw new RuntimeException("there is no job $name"),
        };
    }

    /** @return list<list<float>> each image's pixels from 0 to 1, or the means of its four bands of rows */
    private function features(string $pixels): array
    {
        $rows = [];
        $mean = fn (array $band): float => array_sum($band) / count($band);
        for ($at = 0; $at < strlen($pixels); $at += FashionMnist::PIXELS) {
            $row = array_fill(0, FashionMnist::PIXELS, 0.0);
            for ($pixel = 0; $pixel < FashionMnist::PIXELS; $pixel++) {
                $row[$pixel] = ord($pixels[$at + $pixel]) / 255.0;
            }
            $rows[] = $this->isPooled ? array_map($mean, array_chunk($row, FashionMnist::PIXELS / 4)) : $row;
        }
        /** @var list<list<float>> */
        return $rows;
    }

    /**
     * @template T of object
     * @param class-string<T> $interface
     * @return T
     */
    private static function make(string $interface, string $class, mixed ...$arguments): object
    {
        $object = new $class(...$arguments);
        return $object instanceof $interface ? $object : throw new RuntimeException("$class is no $interface");
    }

    /**
     * One of the classes that packages/rubix has too.
     *
     * @template T of object
     * @param class-string<T> $interface
     * @return T
     */
    private function own(string $interface, string $name, mixed ...$arguments): object
    {
        return $this->isOurs
            ? self::make($interface, "Rindow\\OpenCL\\Rubix\\$name", ...$arguments, ...$this->options)
            : self::make($interface, "Rubix\\ML\\$name", ...$arguments);
    }

    private function classified(): Labeled
    {
        $classes = array_map(fn (int $label): string => FashionMnist::CLASSES[$label], $this->labels);
        return Labeled::quick($this->samples, $classes);
    }

    /** @return Closure(): float */
    private function classify(Learner $learner): Closure
    {
        $learner->train($this->classified());
        $guesses = $learner->predict(Unlabeled::quick($this->queries));
        $isRight = fn (mixed $guess, int $label): int => (int) ($guess === FashionMnist::CLASSES[$label]);
        return fn (): float => self::mean(array_map($isRight, $guesses, $this->answers));
    }

    /** @return Closure(): float */
    private function regress(Learner $learner): Closure
    {
        $learner->train(Labeled::quick($this->samples, $this->labels));
        $guesses = $learner->predict(Unlabeled::quick($this->queries));
        $square = fn (mixed $guess, int $label): float => ($guess - $label) ** 2;
        return fn (): float => sqrt(self::mean(array_map($square, $guesses, $this->answers)));
    }

    /** @return Closure(): float */
    private function kMeans(): Closure
    {
        $learner = $this->own(Learner::class, 'Clusterers\KMeans', 10, epochs: 10);
        $learner->train(Unlabeled::quick($this->samples));
        $clusters = $learner->predict(Unlabeled::quick($this->samples));
        $centroids = method_exists($learner, 'centroids') ? $learner->centroids() : [];
        $distance = fn (int $i, mixed $cluster) => (new Euclidean())->compute($this->samples[$i], $centroids[$cluster]);
        return fn (): float => self::mean(array_map($distance, array_keys($clusters), $clusters));
    }

    /** @return Closure(): float */
    private function dbscan(): Closure
    {
        $radius = $this->isPooled ? 0.1 : (count($this->samples) > 10000 ? 4.0 : 5.5);
        $estimator = $this->own(Estimator::class, 'Clusterers\DBSCAN', $radius);
        $clusters = $estimator->predict(Unlabeled::quick($this->samples));
        return fn (): float => count(array_keys($clusters, -1)) / count($clusters);
    }

    /** @return Closure(): float */
    private function embed(int ...$arguments): Closure
    {
        $points = $this->samples;
        $this->own(Transformer::class, 'Transformers\TSNE', ...$arguments)->transform($points);
        return function () use ($points): float {
            [$kernel, $hits] = [new Euclidean(), []];
            foreach (array_slice($points, 0, self::MAX_SCORED_POINTS) as $i => $point) {
                $distances = array_map(fn (array $other): float => $kernel->compute($point, $other), $points);
                $distances[$i] = INF;
                $hits[] = (int) ($this->labels[(int) array_search(min($distances), $distances)] === $this->labels[$i]);
            }
            return self::mean($hits);
        };
    }

    /** @return Closure(): float */
    private function project(string $name, int $dimensions): Closure
    {
        $transformer = $this->own(Stateful::class, "Transformers\\$name", $dimensions);
        $transformer->fit($this->classified());
        $samples = $this->samples;
        $transformer->transform($samples);
        return fn (): float => method_exists($transformer, 'lossiness') ? $transformer->lossiness() : NAN;
    }

    /** @param array<int|float> $values */
    private static function mean(array $values): float
    {
        return array_sum($values) / count($values);
    }
}
