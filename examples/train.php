<?php

// Trains a 784-256-10 network on Fashion-MNIST with rindow-neuralnetworks, on the math-matrix driver.
// Usage: RINDOW_OPENCL_LIBRARIES=vendor/autoload.php tools/run examples/train.php
//        [--data=DIR] [--epochs=N] [--images=N]

declare(strict_types=1);

namespace Rindow\OpenCL\Examples\Train;

use Exception;
use Interop\Polite\Math\Matrix\NDArray;
use InvalidArgumentException;
use Rindow\Math\Matrix\{LinearAlgebraCL, MatrixOperator, NDArrayCL};
use Rindow\NeuralNetworks\Backend\RindowCLBlast\Backend;
use Rindow\NeuralNetworks\Builder\NeuralNetworks;
use Rindow\OpenCL\{DType, OpenCL};
use Rindow\OpenCL\Examples\FashionMnist;
use Rindow\OpenCL\MathMatrix\{NativeService, OpenCLBuffer};
use RuntimeException;

require __DIR__ . '/support/FashionMnist.php';

const BATCH = 128;

function loadLibraries(): void
{
    $autoloader = (string) getenv('RINDOW_OPENCL_LIBRARIES');
    if (is_file($autoloader)) {
        require $autoloader;
    }
    if (!class_exists(NeuralNetworks::class)) {
        throw new RuntimeException(
            'Set RINDOW_OPENCL_LIBRARIES to the vendor/autoload.php of a project that has rindow/rindow-neuralnetworks'
        );
    }
    require __DIR__ . '/../packages/math-matrix-driver/autoload.php';
}

/**
 * The pixels go to the device as bytes and become floats there, so that PHP never touches one.
 *
 * @return array{NDArray, NDArray} images and labels
 */
function upload(LinearAlgebraCL $la, NativeService $service, FashionMnist $set, int $count): array
{
    $pixels = OpenCLBuffer::fromString($la->getContext(), $set->images($count), DType::uint8);
    $images = new NDArrayCL($la->getQueue(), $pixels, DType::uint8, [$count, FashionMnist::PIXELS], service: $service);
    $labels = OpenCLBuffer::fromArray($la->getContext(), $set->labels($count), DType::int32);
    return [
        $la->scal(1 / 255, $la->astype($images, DType::float32)),
        new NDArrayCL($la->getQueue(), $labels, DType::int32, [$count], service: $service),
    ];
}

function train(string $directory, int $epochs, int $images): void
{
    $trainingSet = FashionMnist::training($directory);
    $testSet = FashionMnist::test($directory);
    $service = new NativeService();
    $mo = new MatrixOperator(service: $service);
    $la = $mo->laAccelerated('clblast');
    $nn = new NeuralNetworks($mo, new Backend($mo));
    echo 'device: ', $la->getContext()->getDevices()->getInfo(0, OpenCL::CL_DEVICE_NAME), "\n";

    $model = $nn->models()->Sequential([
        $nn->layers()->Dense(256, input_shape: [FashionMnist::PIXELS], activation: 'relu'),
        $nn->layers()->Dense(count(FashionMnist::CLASSES), activation: 'softmax'),
    ]);
    $model->compile(optimizer: 'adam');

    [$inputs, $labels] = upload($la, $service, $trainingSet, min($images, $trainingSet->count));
    for ($epoch = 1; $epoch <= $epochs; $epoch++) {
        $start = microtime(true);
        // The library shuffles on the host. These images are on the device, and in random order already.
        $history = $model->fit($inputs, $labels, batch_size: BATCH, verbose: 0, shuffle: false);
        printf("epoch %d of %d: loss %.4f, %.1f s\n", $epoch, $epochs, $history['loss'][0], microtime(true) - $start);
    }

    $count = min($images, $testSet->count);
    /** @var list<non-empty-list<float>> $scores */
    $scores = $model->predict(upload($la, $service, $testSet, $count)[0])->toArray();
    $correct = 0;
    foreach ($testSet->labels($count) as $image => $label) {
        $correct += (int) (array_search(max($scores[$image]), $scores[$image], true) === $label);
    }
    printf("test accuracy: %.2f%% of %d\n", 100 * $correct / $count, $count);
}

try {
    $options = ['data' => FashionMnist::defaultDirectory(), 'epochs' => 4, 'images' => PHP_INT_MAX];
    foreach (array_slice($argv ?? [], 1) as $argument) {
        if (!preg_match('/^--(?|(data)=(.+)|(epochs|images)=([1-9]\d{0,8}))$/s', $argument, $match)) {
            throw new InvalidArgumentException("$argument is not --data=DIR, --epochs=N or --images=N, with N from 1");
        }
        $options[$match[1]] = $match[2];
    }
    loadLibraries();
    train((string) $options['data'], (int) $options['epochs'], (int) $options['images']);
} catch (Exception $e) {
    fwrite(STDERR, $e->getMessage() . "\n");
    exit(1);
}
