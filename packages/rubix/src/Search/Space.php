<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Search;

use Closure;
use Rindow\OpenCL\DType;
use Rindow\OpenCL\Rubix\Metrics\{Euclidean, Metric};
use Rindow\OpenCL\Rubix\Support\{Check, Device};
use Rubix\ML\Kernels\Distance\Distance;

/**
 * Samples with a distance kernel. It gives each job the index that will be done first, and keeps the device's copy.
 *
 * @internal
 */
final class Space
{
    // Seconds that it takes to load the code for arrays and BLAS, and to set up any work on them.
    private const START = 0.02;
    private const SETUP = 0.0002;

    /** The seconds that jobs have taken, or would have taken, in PHP. */
    private static float $spent = 0.0;

    private readonly PhpIndex $inPhp;
    private ?Index $onArrays = null;
    private bool $isOnDevice = false;

    /**
     * @param list<list<mixed>> $samples at least one
     * @param bool $isExact whether it gets only the questions whose answers do not depend on the dtype
     */
    public function __construct(
        private readonly array $samples,
        Distance $kernel,
        private ?int $dtype,
        private readonly bool $isExact = false,
    ) {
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
        $inPhp = $pairs * ($features + 4) * 16e-9;
        $pays = ($inPhp > self::SETUP && (self::$spent += $inPhp) > self::START) || Check::hasHostLimit();
        $class = $pays ? Metric::classOf($this->inPhp->kernel) : null;
        if ($class === null) {
            return $job($this->inPhp);
        }
        $isProduct = is_a($class, Euclidean::class, true);
        // float32 halves the time, and leaves few answers in doubt unless the terms of a product cancel.
        $this->dtype ??= $this->isExact && !$isProduct ? DType::float32 : null;
        // A product is BLAS's on the host. Other work runs several times faster in a fused kernel.
        $interpreted = $pairs * (3e-9 + ($isProduct ? 0 : $features * 0.5e-9));
        return Device::run(
            $interpreted + $features * ($pairs * 0.05e-9 + $passes * $count * 2e-9),
            fn (Device $device) => $job($this->indexOn($device)),
            $interpreted,
        );
    }

    /** Samples that have gone to a device stay there. */
    private function indexOn(Device $device): Index
    {
        if (!$device->isHost && !$this->isOnDevice) {
            [$this->onArrays, $this->isOnDevice] = [null, true];
        }
        return $this->onArrays ??= DeviceIndex::of($this->inPhp, $device, $this->dtype) ?? $this->inPhp;
    }
}
