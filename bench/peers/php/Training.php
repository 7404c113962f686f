<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Bench;

/** Training steps of rindow-neuralnetworks: a 784-256-10 net, Adam, and one batch of 128 that is on the device. */
final class Training implements Workloads
{
    private const BATCH = 128;
    private const INPUTS = 784;
    private const CLASSES = 10;

    private readonly mixed $nn;
    private readonly mixed $model;
    private readonly mixed $loss;
    private readonly mixed $optimizer;
    private readonly mixed $inputs;
    private readonly mixed $labels;
    private readonly float $firstLoss;

    public function __construct(Session $session)
    {
        $this->nn = $nn = Libraries::neuralNetworks($session);
        $this->model = $nn->models()->Sequential([
            $nn->layers()->Dense(256, input_shape: [self::INPUTS], activation: 'relu'),
            $nn->layers()->Dense(self::CLASSES),
        ]);
        $this->loss = $nn->losses()->SparseCategoricalCrossEntropy(from_logits: true);
        $this->optimizer = $nn->optimizers()->Adam();

        mt_srand(1);
        $image = fn (): array => array_map(fn (): float => mt_rand(0, 255) / 255, range(1, self::INPUTS));
        $label = fn (int $i): int => $i % self::CLASSES;
        $this->inputs = $nn->backend()->array(array_map($image, range(1, self::BATCH)));
        $this->labels = $nn->backend()->array(array_map($label, range(1, self::BATCH)), dtype: Session::INT32);
        $this->firstLoss = $this->step();
    }

    /** The result is 0 if the net has learned: its loss is below that of the first step. */
    public function run(string $workload, int $count): array
    {
        $watch = new Stopwatch();
        do {
            $loss = $this->step();
        } while (--$count > 0);
        $this->nn->backend()->finish();
        return [$watch->seconds(), $loss >= 0 && $loss < $this->firstLoss ? 0.0 : 1.0];
    }

    public function context(): object
    {
        return $this->nn->backend()->context();
    }

    private function step(): float
    {
        $gradient = $this->nn->gradient();
        $tape = $gradient->GradientTape();
        $loss = $this->nn->with($tape, fn (): mixed => ($this->loss)(
            $gradient->Variable($this->labels),
            ($this->model)($gradient->Variable($this->inputs)),
        ));
        $value = $this->nn->backend()->scalar($loss->value());
        $weights = $this->model->trainableVariables();
        $this->optimizer->update($weights, $tape->gradient($loss, $weights));
        return $value;
    }
}
