<?php

// What our code uses of rindow-neuralnetworks, for PHPStan.

namespace Rindow\NeuralNetworks\Backend\RindowCLBlast {
    class Backend
    {
        public function __construct(object $matrixOperator)
        {
        }
    }
}

namespace Rindow\NeuralNetworks\Builder {
    /**
     * @method Models models()
     * @method Layers layers()
     */
    class NeuralNetworks
    {
        public function __construct(?object $matrixOperator = null, ?object $backend = null)
        {
        }
    }

    /** @method \Rindow\NeuralNetworks\Model\Sequential Sequential(list<object> $layers) */
    class Models
    {
    }

    /** @method object Dense(int $units, list<int>|null $input_shape = null, ?string $activation = null) */
    class Layers
    {
    }
}

namespace Rindow\NeuralNetworks\Model {
    /**
     * @phpstan-type Epochs array<string, list<float>>
     * @method void compile(?string $optimizer = null)
     * @method Epochs fit(object $inputs, object $tests, int $batch_size, int $verbose, bool $shuffle)
     * @method \Interop\Polite\Math\Matrix\NDArray predict(object $inputs)
     */
    class Sequential
    {
    }
}
