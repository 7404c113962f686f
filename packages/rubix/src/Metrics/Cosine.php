<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Metrics;

use Rindow\OpenCL\{DeviceArray, DType};

/**
 * Half the squared distance of unit vectors. The kernel puts a zero vector at 2 from all others, which a further
 * coordinate of √3 does here.
 *
 * @internal
 */
final class Cosine extends Euclidean
{
    private ?DeviceArray $centre = null;

    public function embed(array $samples): DeviceArray
    {
        $this->centre ??= $this->directions([$this->origin])->evaluate();
        return $this->directions($samples)->sub($this->centre);
    }

    public function onlyCentres(): bool
    {
        return false;
    }

    public function margins(DeviceArray $sizes): DeviceArray
    {
        $ofDirections = 32 * ($this->device->widestFloat === DType::float32 ? 2 ** -23 : PHP_FLOAT_EPSILON);
        return parent::margins($sizes)->add($ofDirections + 2 * count($this->origin) * PHP_FLOAT_EPSILON);
    }

    public function toEstimate(float $distance): float
    {
        return 2 * $distance;
    }

    public function toDistances(DeviceArray $estimates): DeviceArray
    {
        return $estimates->mul(0.5);
    }

    public function refined(): ?Metric
    {
        return null;
    }

    /**
     * NaN for a sample whose squares could overflow or vanish.
     *
     * @param list<list<mixed>> $samples
     */
    private function directions(array $samples): DeviceArray
    {
        $vectors = $this->device->matrix($samples);
        $isZero = $vectors->eq(0)->all(1, keepDims: true)->evaluate();
        $lengths = $vectors->norm(1, keepDims: true);
        $divisors = DeviceArray::where($lengths->gt(1e-15)->and($lengths->lt(1e15)), $lengths, NAN);
        $units = $vectors->div(DeviceArray::where($isZero, 1, $divisors));
        return DeviceArray::concat([$units, $isZero->astype($vectors->dtype())->mul(M_SQRT3)], 1);
    }
}
