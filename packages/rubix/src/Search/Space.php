<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Search;

use Closure;
use Rindow\OpenCL\Rubix\Metrics\{Euclidean, Metric};
use Rindow\OpenCL\Rubix\Support\Device;
use Rubix\ML\Kernels\Distance\Distance;

/**
 * Samples with a distance kernel. It gives each job the index that will be done first, and keeps the device's copy.
 *
 * @internal
 */
final class Space
{
    private readonly PhpIndex $inPhp;
    private ?Index $onDevice = null;

    /** @param list<list<mixed>> $samples at least one */
    public function __construct(private readonly array $samples, Distance $kernel, private readonly ?int $dtype)
    {
        $this->inPhp = new PhpIndex($samples, $kernel);
    }

    /**
     * Runs a job that compares each sample with about so many others, in so many passes over the samples.
     *
     * @template T
     * @param Closure(Index): T $job
     * @return T
     */
    public function search(int|float $comparisons, Closure $job, int $passes = 1): mixed
    {
        [$count, $features] = [count($this->samples), count($this->samples[0])];
        $pairs = $count * $comparisons;
        $class = Device::paysFor($pairs * ($features + 4) * 16e-9) ? Metric::classOf($this->inPhp->kernel) : null;
        if ($class === null) {
            return $job($this->inPhp);
        }
        $isProduct = is_a($class, Euclidean::class, true);
        // A product is BLAS's on the host. Other work runs several times faster in a fused kernel.
        $interpreted = $pairs * (3e-9 + ($isProduct ? 0 : $features * 1.5e-9));
        return Device::run(
            $interpreted + $features * ($pairs * 0.05e-9 + $passes * $count * 2e-9),
            fn () => $job($this->onDevice ??= DeviceIndex::of($this->inPhp, $this->dtype) ?? $this->inPhp),
            $interpreted,
        );
    }
}
