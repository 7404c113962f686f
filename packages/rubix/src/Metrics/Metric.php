<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Metrics;

use ReflectionProperty;
use Rindow\OpenCL\{DeviceArray, DType};
use Rindow\OpenCL\Rubix\Search\Points;
use Rindow\OpenCL\Rubix\Support\{Device, Probes};
use Rubix\ML\Kernels\Distance as Kernels;

/**
 * One of the library's distance kernels on arrays. An estimate for two points differs from what the kernel gives for
 * their samples by less than the sum of their margins. Those cover the rounding of both sides.
 *
 * @internal
 */
abstract class Metric
{
    // A subclass of a kernel may compute anything, so only these very classes count.
    private const OF_KERNEL = [
        Kernels\Canberra::class => Canberra::class,
        Kernels\Cosine::class => Cosine::class,
        Kernels\Diagonal::class => Minkowski::class,
        Kernels\Euclidean::class => Euclidean::class,
        Kernels\Gower::class => Gower::class,
        Kernels\Hamming::class => Hamming::class,
        Kernels\Jaccard::class => Jaccard::class,
        Kernels\Manhattan::class => Minkowski::class,
        Kernels\Minkowski::class => Minkowski::class,
        Kernels\SafeEuclidean::class => SafeEuclidean::class,
        Kernels\SparseCosine::class => Cosine::class,
    ];
    // The median of so many samples is no outlier.
    private const PROBES = 15;

    /** @param list<int|float> $origin a point amid the samples, since errors grow with the distance from it */
    final protected function __construct(
        protected readonly Kernels\Distance $kernel,
        public readonly array $origin,
        public readonly Device $device,
        public int $dtype,
    ) {
    }

    /** @param list<list<mixed>> $samples */
    public static function of(Kernels\Distance $kernel, array $samples, Device $device, ?int $dtype): ?self
    {
        [$class, $origin] = [self::classOf($kernel), []];
        $probes = Probes::of($samples, self::PROBES);
        foreach (array_keys($samples[0]) as $column) {
            $median = Probes::sorted($probes, $column)[count($probes) >> 1];
            $origin[] = is_int($median) || (is_float($median) && !is_nan($median)) ? $median : 0;
        }
        $metric = $class === null ? null : new $class($kernel, $origin, $device, $dtype ?? $device->widestFloat);
        $metric?->learn($samples);
        return $metric;
    }

    /** @return class-string<self>|null */
    public static function classOf(Kernels\Distance $kernel): ?string
    {
        return self::OF_KERNEL[$kernel::class] ?? null;
    }

    /**
     * The coordinates of samples, in the widest float.
     *
     * @param list<list<mixed>> $samples
     */
    public function embed(array $samples): DeviceArray
    {
        return $this->device->matrix($samples, $this->origin);
    }

    /** Whether the coordinates of continuous samples are just those less the origin. */
    public function onlyCentres(): bool
    {
        return true;
    }

    /** A number for each point, from which its margin follows. It is not finite if an estimate could overflow. */
    abstract public function sizes(DeviceArray $coordinates): DeviceArray;

    abstract public function margins(DeviceArray $sizes): DeviceArray;

    /** The matrix of estimates. They rise with the distance, but need not equal it. */
    abstract public function estimate(Points $queries, Points $targets): DeviceArray;

    public function toEstimate(float $distance): float
    {
        return $distance;
    }

    public function toDistances(DeviceArray $estimates): DeviceArray
    {
        return $estimates;
    }

    /** A slower metric on the same coordinates, with smaller margins. */
    public function refined(): ?self
    {
        return null;
    }

    /** The same metric in the widest float, if it is in a narrower one. It needs coordinates of its own. */
    public function widened(): ?self
    {
        $wide = clone $this;
        $wide->dtype = $this->device->widestFloat;
        return $wide->dtype !== $this->dtype ? $wide : null;
    }

    /**
     * Takes from the samples that are searched what embed() needs.
     *
     * @param list<list<mixed>> $samples
     */
    protected function learn(array $samples): void
    {
    }

    /** @return array{DeviceArray, DeviceArray} views that broadcast to [queries, targets, features] */
    protected static function crossed(Points $queries, Points $targets): array
    {
        return [$queries->coordinates[':, None, :'], $targets->coordinates['None, :, :']];
    }

    /** The mean over the features of the terms that are not NaN, or INF if all are. */
    protected function meanOfPresent(DeviceArray $terms): DeviceArray
    {
        $counts = $terms->isNan()->not()->astype($this->dtype)->sum(2);
        $sums = DeviceArray::where($terms->isNan(), 0, $terms)->sum(2);
        return DeviceArray::where($counts->gt(0), $sums->div($counts), INF);
    }

    /** The relative error of a few dozen steps and a pairwise sum here, and of the kernel's running sum. */
    protected function roundoff(): float
    {
        return 128 * $this->epsilon() + 2 * count($this->origin) * PHP_FLOAT_EPSILON;
    }

    protected function epsilon(): float
    {
        return $this->dtype === DType::float32 ? 2 ** -23 : PHP_FLOAT_EPSILON;
    }

    /** What a sum over the features may lose to underflow. */
    protected function underflow(): float
    {
        return 16 * count($this->origin) * ($this->dtype === DType::float32 ? 2 ** -126 : PHP_FLOAT_MIN);
    }

    /** The same margin for each point that has a finite size. */
    protected static function constant(float $margin, DeviceArray $sizes): DeviceArray
    {
        return $sizes->mul(0)->add($margin);
    }

    /** The kernels have no getters. */
    protected function parameter(string $name): float
    {
        /** @var float */
        return (new ReflectionProperty($this->kernel, $name))->getValue($this->kernel);
    }
}
