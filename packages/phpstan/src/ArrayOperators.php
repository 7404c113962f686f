<?php

declare(strict_types=1);

namespace Rindow\OpenCL\PHPStan;

use PHPStan\Type\{ErrorType, ObjectType, OperatorTypeSpecifyingExtension, Type, TypeCombinator, TypeUtils};
use Rindow\OpenCL\DeviceArray;

/** Gives the type of `$array * 2` and its like. */
final class ArrayOperators implements OperatorTypeSpecifyingExtension
{
    public function isOperatorSupported(string $operatorSigil, Type $leftSide, Type $rightSide): bool
    {
        return in_array($operatorSigil, ['+', '-', '*', '/', '%', '**', '&', '|', '^', '<<', '>>'], true)
            && (LooseTypes::namesArray($leftSide) || LooseTypes::namesArray($rightSide));
    }

    public function specifyType(string $operatorSigil, Type $leftSide, Type $rightSide): Type
    {
        $array = new ObjectType(DeviceArray::class);
        if (!self::isOperand($leftSide) || !self::isOperand($rightSide)) {
            return new ErrorType();
        }
        $isCertain = $array->isSuperTypeOf($leftSide)->yes() || $array->isSuperTypeOf($rightSide)->yes();
        return $isCertain ? $array : TypeUtils::toBenevolentUnion(TypeCombinator::union($array, LooseTypes::number()));
    }

    private static function isOperand(Type $type): bool
    {
        return LooseTypes::operand()->accepts($type, true)->yes();
    }
}
