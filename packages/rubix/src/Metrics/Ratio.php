<?php

declare(strict_types=1);

namespace Rindow\OpenCL\Rubix\Metrics;

use Rindow\OpenCL\DeviceArray;

/**
 * A metric that divides by the features, so that they cannot be centred and must not underflow.
 *
 * @internal
 */
abstract class Ratio extends Metric
{
    public function embed(array $samples): DeviceArray
    {
        $values = $this->device->matrix($samples);
        $isTiny = $values->ne(0)->and($values->abs()->lt($this->underflow() / $this->epsilon()));
        return DeviceArray::where($isTiny, NAN, $values);
    }

    public function onlyCentres(): bool
    {
        return false;
    }

    /** The quotient, or 0 where both sides are. */
    protected static function quotient(DeviceArray $dividend, DeviceArray $divisor): DeviceArray
    {
        return $dividend->div(DeviceArray::where($divisor->eq(0), 1, $divisor));
    }
}
