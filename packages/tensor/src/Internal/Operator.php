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
            self::Divide => $a->div(self::divisor($a, $b, 'Division by zero')),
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
        $divisor = self::divisor($a, is_float($b) ? (int) $b : $b->astype(DType::int64), 'Modulo by zero');
        return $a->astype(DType::int64)->mod($divisor)->astype(DType::float64);
    }

    /** PHP throws at once for a zero, where an array would give an infinity, or throw when it is read. */
    private static function divisor(DeviceArray $a, DeviceArray|float|int $b, string $message): DeviceArray|float|int
    {
        if (!($b instanceof DeviceArray ? $b->all() : $b) && $a->size() !== 0) {
            throw new \DivisionByZeroError($message);
        }
        return $b;
    }
}
