<?php

// As little of Rubix ML's datasets, checks and helpers as packages/rubix and its tests need.

namespace Rubix\ML {
    enum DataType
    {
        case Continuous;
        case Categorical;

        public static function continuous(): self
        {
            return self::Continuous;
        }

        public static function detect(mixed $value): self
        {
            return is_string($value) ? self::Categorical : self::Continuous;
        }

        public function isCategorical(): bool
        {
            return $this === self::Categorical;
        }
    }

    enum EstimatorType
    {
        case Classifier;
        case Regressor;
        case Clusterer;

        public static function classifier(): self
        {
            return self::Classifier;
        }

        public static function regressor(): self
        {
            return self::Regressor;
        }

        public static function clusterer(): self
        {
            return self::Clusterer;
        }
    }
}

namespace Rubix\ML\Exceptions {
    class InvalidArgumentException extends \InvalidArgumentException
    {
    }

    class RuntimeException extends \RuntimeException
    {
    }

    class EmptyDataset extends InvalidArgumentException
    {
    }

    class IncorrectDatasetDimensionality extends InvalidArgumentException
    {
    }

    class LabelsAreMissing extends InvalidArgumentException
    {
    }
}

namespace Rubix\ML\Datasets {
    use Rubix\ML\DataType;

    abstract class Dataset
    {
        /** @param list<list<mixed>> $samples */
        public function __construct(private array $samples = [])
        {
        }

        /** @return list<list<mixed>> */
        public function samples(): array
        {
            return $this->samples;
        }
    }

    class Unlabeled extends Dataset
    {
        /** @param list<list<mixed>> $samples */
        public static function quick(array $samples): self
        {
            return new self($samples);
        }
    }

    class Labeled extends Dataset
    {
        /**
         * @param list<list<mixed>> $samples
         * @param list<string|int|float> $labels
         */
        public function __construct(array $samples = [], private array $labels = [])
        {
            parent::__construct($samples);
        }

        public static function quick(array $samples, array $labels): self
        {
            return new self($samples, $labels);
        }

        /** @return list<string|int|float> */
        public function labels(): array
        {
            return $this->labels;
        }

        public function labelType(): DataType
        {
            return DataType::detect($this->labels[0]);
        }
    }
}

namespace Rubix\ML\Specifications {
    use Rubix\ML\{DataType, Estimator, EstimatorType, Exceptions, Learner};
    use Rubix\ML\Datasets\{Dataset, Labeled};
    use Rubix\ML\Transformers\Transformer;

    abstract class Specification
    {
        protected ?\Exception $failure = null;

        public function check(): void
        {
            $this->failure === null || throw $this->failure;
        }
    }

    class DatasetIsNotEmpty extends Specification
    {
        public function __construct(Dataset $dataset)
        {
            $this->failure = $dataset->samples() ? null : new Exceptions\EmptyDataset();
        }
    }

    class DatasetHasDimensionality extends Specification
    {
        public function __construct(Dataset $dataset, int $dimensions)
        {
            $holds = count($dataset->samples()[0] ?? []) === $dimensions;
            $this->failure = $holds ? null : new Exceptions\IncorrectDatasetDimensionality();
        }
    }

    class LabelsAreCompatibleWithLearner extends Specification
    {
        public function __construct(Labeled $dataset, Learner $learner)
        {
            $holds = $dataset->labelType()->isCategorical() === ($learner->type() === EstimatorType::Classifier);
            $this->failure = $holds ? null : new Exceptions\InvalidArgumentException();
        }
    }

    class SamplesAreCompatibleWithEstimator extends Specification
    {
        public function __construct(Dataset $dataset, Estimator|Transformer $user)
        {
            foreach ($dataset->samples()[0] ?? throw new Exceptions\RuntimeException() as $value) {
                if (!in_array(DataType::detect($value), $user->compatibility(), true)) {
                    $this->failure = new Exceptions\InvalidArgumentException();
                }
            }
        }
    }

    class SamplesAreCompatibleWithTransformer extends SamplesAreCompatibleWithEstimator
    {
    }
}

namespace Rubix\ML\Helpers {
    class Params
    {
        /** @param array<mixed> $params */
        public static function stringify(array $params): string
        {
            $text = fn ($name, $value) => "$name: " . (is_bool($value) ? json_encode($value) : $value);
            return implode(', ', array_map($text, array_keys($params), $params));
        }
    }
}

namespace Rubix\ML\Clusterers\Seeders {
    use Rubix\ML\Datasets\Dataset;
    use Rubix\ML\Kernels\Distance\{Distance, Euclidean};

    class PlusPlus implements Seeder
    {
        protected Distance $kernel;

        public function __construct(?Distance $kernel = null)
        {
            $this->kernel = $kernel ?? new Euclidean();
        }

        public function seed(Dataset $dataset, int $k): array
        {
            throw new \LogicException('packages/rubix draws these seeds itself');
        }

        public function __toString(): string
        {
            return "Plus Plus (kernel: $this->kernel)";
        }
    }

    class Preset implements Seeder
    {
        public function __construct(private array $centroids)
        {
        }

        public function seed(Dataset $dataset, int $k): array
        {
            return array_slice($this->centroids, 0, $k);
        }

        public function __toString(): string
        {
            return 'Preset';
        }
    }
}

namespace Rubix\ML\Graph\Trees {
    use Rubix\ML\Kernels\Distance\{Distance, Euclidean};

    class BallTree implements Spatial
    {
        public function __construct(private int $maxLeafSize = 30, private Distance $kernel = new Euclidean())
        {
        }

        public function kernel(): Distance
        {
            return $this->kernel;
        }

        public function __toString(): string
        {
            return "Ball Tree (max leaf size: $this->maxLeafSize, kernel: $this->kernel)";
        }
    }
}
