<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Support;

use Rindow\OpenCL\DeviceArray;
use Rubix\ML\{DataType, Persistable};
use Rubix\ML\Datasets\Dataset;
use Rubix\ML\Exceptions\RuntimeException;
use Rubix\ML\Specifications\SamplesAreCompatibleWithTransformer;
use Rubix\ML\Transformers\Stateful;

/**
 * A transformer that projects samples on the leading right singular vectors of some matrix.
 *
 * @internal
 * @phpstan-type Fit array{axes: list<list<float>>, origin: list<float>|null, lossiness: float}
 * @phpstan-type Fields array{version: int, dimensions: int, dtype: ?int, fit: Fit|null}
 */
abstract class Projection extends Component implements Stateful, Persistable
{
    /** @var Fit|null */
    private ?array $fit = null;

    /** @param int|null $dtype DType::float32 fits faster on most GPUs */
    public function __construct(private int $dimensions, private ?int $dtype = null)
    {
        Check::atLeast(1, $dimensions, 'dimensions');
        Check::dtype($dtype);
    }

    /** @return list<DataType> */
    public function compatibility(): array
    {
        return [DataType::continuous()];
    }

    public function fitted(): bool
    {
        return $this->fit !== null;
    }

    /** The share of the information that the projection drops. */
    public function lossiness(): ?float
    {
        return $this->fit['lossiness'] ?? null;
    }

    public function fit(Dataset $dataset): void
    {
        (new SamplesAreCompatibleWithTransformer($dataset, $this))->check();
        $samples = Check::samples($dataset->samples());
        [$count, $features] = [count($samples), count($samples[0])];
        $this->logger()?->info("Fitting $this to $count samples");
        $seconds = $count * $features * ($features * 0.05e-9 + 5e-9);
        $this->fit = Device::run($seconds, function (Device $device) use ($dataset, $samples): array {
            [$matrix, $origin] = $this->matrixOf($dataset, $samples, $device);
            $spectrum = new Spectrum($matrix, $this->dimensions, $this->dtype ?? $device->widestFloat);
            $amounts = $this->amountsOf($spectrum);
            $lossiness = array_sum(array_slice($amounts, $this->dimensions)) / (array_sum($amounts) ?: 1.0);
            return ['axes' => $spectrum->axes(), 'origin' => $origin, 'lossiness' => $lossiness];
        });
        $this->logger()?->info("Fitted, with a lossiness of {$this->fit['lossiness']}");
    }

    /**
     * @param array<array<mixed>> $samples
     * @param-out list<list<float>> $samples
     */
    public function transform(array &$samples): void
    {
        ['axes' => $axes, 'origin' => $origin] = $this->fit
            ?? throw new RuntimeException('Fit the transformer before it transforms.');
        $rows = Check::samples($samples, $axes[0]);
        $seconds = count($rows) * count($axes[0]) * (count($axes) * 0.05e-9 + 2e-9);
        $project = static function (Device $device) use ($rows, $axes, $origin): array {
            $columns = $device->matrix($axes)->transpose();
            /** @var list<list<float>> */
            return $device->converted($rows, fn (array $part) => $device->matrix($part, $origin)->matmul($columns))
                ->toArray();
        };
        $samples = $rows === [] ? [] : Device::run($seconds, $project);
    }

    public function revision(): string
    {
        return '1';
    }

    /** @return array<string, mixed> */
    public function __serialize(): array
    {
        return Stored::of($this, ['dimensions' => $this->dimensions, 'dtype' => $this->dtype, 'fit' => $this->fit]);
    }

    /** @param Fields $stored */
    public function __unserialize(array $stored): void
    {
        Stored::open($this, $stored);
        ['dimensions' => $this->dimensions, 'dtype' => $this->dtype, 'fit' => $this->fit] = $stored;
    }

    public function __toString(): string
    {
        return "{$this->name()} (dimensions: $this->dimensions)";
    }

    abstract protected function name(): string;

    /**
     * @param list<list<mixed>> $samples
     * @return array{DeviceArray, list<float>|null} the matrix, and what is taken from a sample before it is projected
     */
    abstract protected function matrixOf(Dataset $dataset, array $samples, Device $device): array;

    /** @return list<float> in proportion to the information along each singular vector */
    protected function amountsOf(Spectrum $spectrum): array
    {
        return $spectrum->squaredValues();
    }
}
