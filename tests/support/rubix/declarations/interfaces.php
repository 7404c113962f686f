<?php

// The interfaces of Rubix ML and PSR-3 that packages/rubix names. With the files beside it, this stands in for the
// library where that is not installed: for PHPStan, and for the tests.

namespace Psr\Log {
    interface LoggerInterface
    {
        public function info(string $message): void;
    }

    abstract class AbstractLogger implements LoggerInterface
    {
        abstract public function log(mixed $level, string $message): void;

        public function info(string $message): void
        {
            $this->log('info', $message);
        }
    }
}

namespace Rubix\ML {
    use Psr\Log\LoggerInterface;
    use Rubix\ML\Datasets\Dataset;

    interface Estimator extends \Stringable
    {
        public function type(): EstimatorType;

        /** @return list<DataType> */
        public function compatibility(): array;

        /** @return array<mixed> */
        public function params(): array;

        /** @return list<mixed> */
        public function predict(Dataset $dataset): array;
    }

    interface Learner extends Estimator
    {
        public function train(Dataset $dataset): void;

        public function trained(): bool;
    }

    interface Online extends Learner
    {
        public function partial(Dataset $dataset): void;
    }

    interface Probabilistic extends Estimator
    {
        /** @return list<array<float>> */
        public function proba(Dataset $dataset): array;
    }

    interface Persistable
    {
        public function revision(): string;
    }

    interface Verbose
    {
        public function setLogger(LoggerInterface $logger): void;

        public function logger(): ?LoggerInterface;
    }
}

namespace Rubix\ML\Transformers {
    interface Transformer extends \Stringable
    {
        /** @return list<\Rubix\ML\DataType> */
        public function compatibility(): array;

        /** @param list<list<mixed>> $samples */
        public function transform(array &$samples): void;
    }

    interface Stateful extends Transformer
    {
        public function fit(\Rubix\ML\Datasets\Dataset $dataset): void;

        public function fitted(): bool;
    }
}

namespace Rubix\ML\Kernels\Distance {
    interface Distance extends \Stringable
    {
        /** @return list<\Rubix\ML\DataType> */
        public function compatibility(): array;

        /**
         * @param list<mixed> $a
         * @param list<mixed> $b
         */
        public function compute(array $a, array $b): float;
    }

    interface NaNSafe extends Distance
    {
    }
}

namespace Rubix\ML\Clusterers\Seeders {
    interface Seeder extends \Stringable
    {
        /** @return list<list<mixed>> */
        public function seed(\Rubix\ML\Datasets\Dataset $dataset, int $k): array;
    }
}

namespace Rubix\ML\Graph\Trees {
    interface Spatial extends \Stringable
    {
        public function kernel(): \Rubix\ML\Kernels\Distance\Distance;
    }
}
