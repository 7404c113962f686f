<?php

// What our code uses of rindow-math-matrix, for PHPStan and for tests that run without it.

namespace Rindow\Math\Matrix\Drivers {
    interface Driver
    {
        public function isAvailable(): bool;
    }

    abstract class AbstractMatlibService
    {
        public const LV_ACCELERATED = 3;

        protected string $name;
        protected ?object $bufferFactory;
        protected ?object $openblasFactory;
        protected ?object $mathFactory;
        protected ?object $openclFactory;
        protected ?object $clblastFactory;
        protected ?object $blasCLFactory;
        protected ?object $mathCLFactory;
        protected ?object $bufferCLFactory;

        abstract protected function injectDefaultFactories(): void;

        public function serviceLevel(): int
        {
        }

        public function info(): string
        {
        }

        /** @param array<string, mixed>|null $options */
        public function createQueue(?array $options = null): object
        {
        }
    }
}

namespace Rindow\Math\Matrix\Drivers\MatlibPHP {
    /** @method object Math() */
    class PhpBLASFactory
    {
    }

    /** @method void gesvd(mixed ...$arguments) */
    class PhpLapack
    {
    }
}

namespace Rindow\Math\Matrix\Drivers\MatlibCL {
    class MatlibCLFactory
    {
    }
}

namespace Rindow\Math\Matrix {
    use Interop\Polite\Math\Matrix\{Buffer, NDArray};

    class Complex
    {
        public function __construct(public readonly float $real, public readonly float $imag)
        {
        }
    }

    /**
     * @method LinearAlgebraCL laAccelerated(string $name, array<string, mixed>|null $options = null)
     */
    class MatrixOperator
    {
        public function __construct(?object $service = null)
        {
        }
    }

    /**
     * @method NDArray astype(NDArray $X, int $dtype)
     * @method NDArray scal(float $alpha, NDArray $X)
     * @method \Rindow\OpenCL\Context getContext()
     * @method object getQueue()
     * @method object service()
     */
    class LinearAlgebraCL
    {
    }

    class NDArrayCL implements NDArray
    {
        /** @param list<int> $shape */
        public function __construct(object $queue, Buffer $buffer, int $dtype, array $shape, ?object $service = null)
        {
        }
    }
}
