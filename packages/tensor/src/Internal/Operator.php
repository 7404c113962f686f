<?php

declare(strict_types=1);

namespace Tensor\Internal;

use Rindow\OpenCL\DeviceArray;
use Rindow\OpenCL\DType;

/** @internal */
enum Operator
{
    case Multiply;
    case Divide;
    case Add;
    case Subtract;
    case Pow;
    case Mod;
    case Equal;
    case NotEqual;
    case Greater;
    case GreaterEqual;
    case Less;
    case LessEqual;

    /**
     * @param DeviceArray $a
     * @param DeviceArray|float $b
     * @return DeviceArray
     */
    public function apply($a, $b)
    {
        return match ($this) {
            self::Multiply => $a->mul($b),
            self::Divide => $a->div(Divisor::checked($a, $b, 'Division by zero')),
            self::Add => $a->add($b),
            self::Subtract => $a->sub($b),
            self::Pow => $a->pow($b),
            self::Mod => self::remainder($a, $b),
            self::Equal => $a->eq($b)->astype(DType::float64),
            self::NotEqual => $a->ne($b)->astype(DType::float64),
            self::Greater => $a->gt($b)->astype(DType::float64),
            self::GreaterEqual => $a->ge($b)->astype(DType::float64),
            self::Less => $a->lt($b)->astype(DType::float64),
            self::LessEqual => $a->le($b)->astype(DType::float64),
        };
    }

    /** PHP's `%`, which cuts both sides to ints. */
    private static function remainder(DeviceArray $a, DeviceArray|float $b): DeviceArray
    {
        $divisor = Divisor::checked($a, is_float($b) ? (int) $b : $b->astype(DType::int64), 'Modulo by zero');
        return $a->astype(DType::int64)->mod($divisor)->astype(DType::float64);
    }
}
