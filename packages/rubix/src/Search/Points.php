<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Search;

use Rindow\OpenCL\DeviceArray;
use Rindow\OpenCL\Rubix\Metrics\Metric;

/**
 * Samples, and their coordinates on the device.
 *
 * @internal
 */
final class Points
{
    private ?self $refined = null;

    /**
     * @param list<list<mixed>> $samples the point i is the sample $first + i
     * @param DeviceArray $sizes what the metric needs to know of each point
     * @param DeviceArray $margins each point's share of the error of an estimate
     */
    private function __construct(
        public readonly Metric $metric,
        public readonly array $samples,
        public readonly int $first,
        public readonly DeviceArray $coordinates,
        public readonly DeviceArray $sizes,
        public readonly DeviceArray $margins,
    ) {
    }

    /**
     * Null if the metric cannot bound its errors for these samples, as when their squares overflow.
     *
     * @param list<list<mixed>> $samples
     */
    public static function of(Metric $metric, array $samples, int $first = 0, ?int $count = null): ?self
    {
        $coordinates = $metric->device->converted(
            array_slice($samples, $first, $count),
            static fn (array $part): DeviceArray => $metric->embed($part)->astype($metric->dtype),
        );
        $points = self::measured($metric, $samples, $first, $coordinates);
        return $points->margins->isFinite()->all() ? $points : null;
    }

    public function count(): int
    {
        return count($this->margins);
    }

    public function slice(int $first, int $end): self
    {
        if ($first === 0 && $end >= $this->count()) {
            return $this;
        }
        $parts = [$this->coordinates["$first:$end"], $this->sizes["$first:$end"], $this->margins["$first:$end"]];
        return new self($this->metric, $this->samples, $this->first + $first, ...$parts);
    }

    /** @param list<int> $offsets */
    public function take(array $offsets): self
    {
        $samples = array_map(fn (int $offset): array => $this->samples[$this->first + $offset], $offsets);
        return self::measured($this->metric, $samples, 0, $this->coordinates->take($offsets, 0)->evaluate());
    }

    /** The same points under a metric that is slower and more accurate, if there is one. */
    public function refined(): ?self
    {
        if ($metric = $this->metric->refined()) {
            return $this->refined ??= self::measured($metric, $this->samples, $this->first, $this->coordinates);
        }
        $metric = $this->metric->widened();
        return $this->refined ??= $metric ? self::of($metric, $this->samples, $this->first, $this->count()) : null;
    }

    /** @param list<list<mixed>> $samples */
    private static function measured(Metric $metric, array $samples, int $first, DeviceArray $coordinates): self
    {
        $sizes = $metric->sizes($coordinates)->evaluate();
        return new self($metric, $samples, $first, $coordinates, $sizes, $metric->margins($sizes)->evaluate());
    }
}
