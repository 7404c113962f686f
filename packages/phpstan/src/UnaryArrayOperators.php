<?php

declare(strict_types=1);

namespace Rindow\OpenCL\PHPStan;

use PHPStan\Type\{Type, UnaryOperatorTypeSpecifyingExtension};

/** Gives the type of `-$array` and `~$array`. */
final class UnaryArrayOperators implements UnaryOperatorTypeSpecifyingExtension
{
    public function isOperatorSupported(string $operatorSigil, Type $operand): bool
    {
        return LooseTypes::namesArray($operand);
    }

    public function specifyType(string $operatorSigil, Type $operand): Type
    {
        return $operand;
    }
}
