<?php

// `save FOLDER` trains Rubix ML's models that hold tensors, and saves them with what they give. `load FOLDER` checks
// that they give the same. tools/rubix-tests does one with each package.

use Rubix\ML\{BootstrapAggregator, Encoding, Pipeline};
use Rubix\ML\AnomalyDetectors\Loda;
use Rubix\ML\Backends\{Amp, Serial};
use Rubix\ML\Classifiers\{LogisticRegression, MultilayerPerceptron, SoftmaxClassifier};
use Rubix\ML\Datasets\Generators\{Agglomerate, Blob, Hyperplane};
use Rubix\ML\NeuralNet\ActivationFunctions\ELU;
use Rubix\ML\NeuralNet\Layers\{Activation, BatchNorm, Dense, Dropout, PReLU};
use Rubix\ML\Regressors\{Adaline, MLPRegressor, Ridge};
use Rubix\ML\Serializers\{Native, RBX};
use Rubix\ML\Transformers\{GaussianRandomProjector, SparseRandomProjector};

require_once getenv('RINDOW_OPENCL_LIBRARIES');
[, $step, $folder] = $argv;

function numbersFrom(object $model, object $dataset): array
{
    return match (true) {
        $model instanceof Loda => $model->score($dataset),
        $model->type()->isClassifier() => array_merge(...array_map('array_values', $model->proba($dataset))),
        default => $model->predict(clone $dataset),
    };
}

function save(string $folder): void
{
    srand(1);
    $classes = (new Agglomerate(['a' => new Blob([0, 0, 1]), 'b' => new Blob([2, 1, 0])]))->generate(200);
    $values = (new Hyperplane([1.0, -2.0, 0.5]))->generate(200);
    $layers = fn () => [new Dense(8), new BatchNorm(), new Activation(new ELU()), new Dropout(), new PReLU()];
    $inWorkers = new BootstrapAggregator(new Ridge(), 4);
    $inWorkers->setBackend(new Amp(2));
    $models = [
        new MultilayerPerceptron($layers(), epochs: 5), new MLPRegressor($layers(), epochs: 5), new Loda(),
        new LogisticRegression(epochs: 5), new SoftmaxClassifier(epochs: 5), new Adaline(epochs: 5), new Ridge(),
        new Pipeline([new GaussianRandomProjector(3), new SparseRandomProjector(2)], new Ridge()), $inWorkers,
    ];
    foreach ($models as $model) {
        $dataset = $model->type()->isClassifier() ? $classes : $values;
        $model->train(clone $dataset);
        if ($model === $inWorkers) {
            $model->setBackend(new Serial()); // A pool of workers cannot be saved.
        }
        $saved = array_map(fn ($format) => (string) $format->serialize($model), [new RBX(), new Native()]);
        $name = (new ReflectionClass($model))->getShortName();
        file_put_contents("$folder/$name", serialize([$saved, $dataset, numbersFrom($model, $dataset)]));
    }
}

function load(string $folder): void
{
    $counts = ['passed' => 0, 'failed' => 0];
    foreach (glob("$folder/*") as $file) {
        [$saved, $dataset, $expected] = unserialize(file_get_contents($file));
        foreach ([new RBX(), new Native()] as $at => $format) {
            $numbers = numbersFrom($format->deserialize(new Encoding($saved[$at])), $dataset);
            $agree = array_map(fn ($one, $other) => abs($one - $other) < 1e-10, $numbers, $expected);
            $counts[$outcome = in_array(false, $agree, true) ? 'failed' : 'passed']++;
            echo $outcome === 'failed' ? basename($file) . " gives other numbers from $format\n" : '';
        }
    }
    echo "$counts[passed] passed, $counts[failed] failed, 0 skipped\n";
}

$step === 'save' ? save($folder) : load($folder);
