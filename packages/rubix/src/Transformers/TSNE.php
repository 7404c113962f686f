<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Transformers;

use Rindow\OpenCL\DeviceArray;
use Rindow\OpenCL\Rubix\Search\{Index, Space};
use Rindow\OpenCL\Rubix\Support\{Check, Device, Iterative, Patience, Stored, TsneForces};
use Rubix\ML\DataType;
use Rubix\ML\Datasets\Unlabeled;
use Rubix\ML\Exceptions\RuntimeException;
use Rubix\ML\Helpers\Params;
use Rubix\ML\Kernels\Distance\{Distance, Euclidean, NaNSafe};
use Rubix\ML\Specifications\SamplesAreCompatibleWithTransformer;
use Rubix\ML\Transformers\Transformer;

/**
 * Embeds samples in a few dimensions so that neighbours stay near (van der Maaten and Hinton, 2008).
 *
 * @phpstan-type Settings array{
 *     dimensions: int, rate: float, perplexity: int, exaggeration: float, epochs: int, minGradient: float,
 *     window: int, kernel: Distance, dtype: ?int
 * }
 */
class TSNE extends Iterative implements Transformer
{
    private const MAX_EXAGGERATED_EPOCHS = 250;
    private const COST_TOLERANCE = 1e-3;
    private const START_WIDTH = 1e-4;
    private const SPREAD_WIDTH = 0.1;
    private const USUAL_EPOCHS = 400;
    // In seconds, on a CPU device.
    private const LAUNCHES_OF_EPOCH = 1.5e-3;

    /** @var Settings */
    private array $settings;

    /**
     * @param int $window how many epochs the cost may stall for, once the exaggerated ones are over
     * @param int|null $dtype DType::float32 is faster on most GPUs
     */
    public function __construct(
        int $dimensions = 2,
        float $rate = 100.0,
        int $perplexity = 30,
        float $exaggeration = 12.0,
        int $epochs = 1000,
        float $minGradient = 1e-7,
        int $window = 5,
        ?Distance $kernel = null,
        ?int $dtype = null,
    ) {
        Check::atLeast(1, $dimensions, 'dimensions');
        Check::positive($rate, 'rate');
        Check::atLeast(1, $perplexity, 'perplexity');
        Check::atLeast(1, $exaggeration, 'exaggeration');
        Check::atLeast(1, $epochs, 'epochs');
        Check::atLeast(0, $minGradient, 'minGradient');
        Check::atLeast(1, $window, 'window');
        Check::dtype($dtype);
        $kernel ??= new Euclidean();
        $this->settings = compact('dimensions', 'rate', 'perplexity', 'exaggeration', 'epochs', 'minGradient')
            + compact('window', 'kernel', 'dtype');
    }

    /** @return list<DataType> */
    public function compatibility(): array
    {
        return $this->settings['kernel']->compatibility();
    }

    /**
     * @param array<array<mixed>> $samples
     * @param-out list<list<float>> $samples
     */
    public function transform(array &$samples): void
    {
        ['kernel' => $kernel, 'dtype' => $dtype, 'perplexity' => $perplexity] = $this->settings;
        $rows = Check::samples($samples, null, $kernel instanceof NaNSafe);
        (new SamplesAreCompatibleWithTransformer(Unlabeled::quick($rows), $this))->check();
        $count = count($rows);
        if ($count === 1) {
            $this->keepLosses([]);
            $samples = [array_fill(0, $this->settings['dimensions'], 0.0)];
            return;
        }
        // With as many neighbours as there are other samples, all would attract alike.
        $perplexity = $perplexity < $count - 1 ? $perplexity : max(1, intdiv($count - 1, 3));
        $this->logger()?->info("Finding the neighbors of $count samples");
        // Farther samples would get next to no affinity.
        $neighbors = min($count - 1, 3 * $perplexity);
        $graph = (new Space($rows, $kernel, $dtype))
            ->search($count, static fn (Index $index): array => $index->neighborGraph($neighbors));
        $epochs = min($this->settings['epochs'], self::USUAL_EPOCHS);
        $seconds = $epochs * $count * ($count * 3e-9 + $neighbors * 10e-9);
        $samples = Device::run($seconds, function (Device $device) use ($graph, $count, $perplexity, $dtype): array {
            $dtype ??= $device->widestFloat;
            $forces = new TsneForces($graph[0], $graph[1], $perplexity, $device, $dtype);
            $start = DeviceArray::normal([$this->settings['dimensions'], $count], mt_rand(), $dtype, $device->queue);
            /** @var list<list<float>> */
            return $this->descend($forces, $start->mul(self::START_WIDTH)->evaluate())->transpose()->toArray();
        }, $seconds - $epochs * self::LAUNCHES_OF_EPOCH);
        $this->logger()?->info('Embedding complete');
    }

    /** @return array<string, mixed> */
    public function __serialize(): array
    {
        return Stored::of($this, ['settings' => $this->settings]);
    }

    /** @param array{version: int, settings: Settings} $stored */
    public function __unserialize(array $stored): void
    {
        Stored::open($this, $stored);
        $this->settings = $stored['settings'];
    }

    public function __toString(): string
    {
        $params = array_diff_key($this->settings, ['dtype' => true]);
        $names = str_replace('minGradient', 'min gradient', array_keys($params));
        return 't-SNE (' . Params::stringify(array_combine($names, $params)) . ')';
    }

    /** Gradient descent with momentum, and a gain for each coordinate that grows while it keeps its direction. */
    private function descend(TsneForces $forces, DeviceArray $points): DeviceArray
    {
        [$epochs, $count] = [$this->settings['epochs'], $points->shape()[1]];
        $exaggerated = min(self::MAX_EXAGGERATED_EPOCHS, (int) round($epochs / 4));
        $velocity = DeviceArray::zeros($points->shape(), $points->dtype(), $points->queue())->evaluate();
        $gains = $velocity->add(1)->evaluate();
        [$losses, $patience] = [[], new Patience(1, self::COST_TOLERANCE)];
        for ($epoch = 1; $epoch <= $epochs; $epoch++) {
            $isEarly = $epoch <= $exaggerated;
            $exaggeration = $isEarly ? $this->settings['exaggeration'] : 1;
            // Neighbours pull with a stiffness of about 4 × exaggeration / count, and a longer step would overshoot.
            $rate = min($this->settings['rate'], $count / (4 * $exaggeration));
            [$gradient, $cost] = $forces->at($points, $exaggeration);
            $gains = DeviceArray::where($velocity->mul($gradient)->lt(0), $gains->add(0.2), $gains->mul(0.8));
            $gains = $gains->maximum(0.01)->evaluate();
            $velocity = $velocity->mul($isEarly ? 0.5 : 0.8)->sub($gains->mul($gradient)->mul($rate))->evaluate();
            $points = $points->add($velocity)->evaluate();

            // The library's affinities add up to 1 for each sample, and $minGradient is on that scale.
            $losses[] = $loss = $count * $gradient->norm();
            if (!is_finite($loss)) {
                throw new RuntimeException("The embedding diverged in epoch $epoch. Lower the rate.");
            }
            $this->logger()?->info("Epoch: $epoch, Gradient: $loss");
            $width = $points->std(1)->max();
            $isSpread = $width > self::SPREAD_WIDTH;
            // Exaggeration has done its work once the clusters have settled, or have proved too weak for it, so that
            // all shrinks to a point. Mere averaging shrinks the start by the root of the count.
            if ($isEarly && ($isSpread ? $loss < max($losses) / 100 : $width < self::START_WIDTH / 10 / sqrt($count))) {
                $exaggerated = $epoch;
            }
            // The cost is flat until the points have spread out. After that, each window must lower it.
            $endsWindow = $isSpread && !$isEarly && $epoch % $this->settings['window'] === 0;
            if ($loss < $this->settings['minGradient'] || ($endsWindow && $patience->endsWith($cost()))) {
                break;
            }
        }
        $this->keepLosses($losses);
        return $points;
    }
}
