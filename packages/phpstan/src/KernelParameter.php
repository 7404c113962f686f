<?php

declare(strict_types=1);

namespace Rindow\OpenCL\PHPStan;

use PHPStan\Reflection\{ParameterReflection, PassedByReference};
use PHPStan\Type\Type;

/** PHPStan keeps its own classes of this interface private. */
final class KernelParameter implements ParameterReflection
{
    public function __construct(private readonly string $name, private readonly Type $type)
    {
    }

    public function getName(): string
    {
        return $this->name;
    }

    public function getType(): Type
    {
        return $this->type;
    }

    public function isOptional(): bool
    {
        return false;
    }

    public function passedByReference(): PassedByReference
    {
        return PassedByReference::createNo();
    }

    public function isVariadic(): bool
    {
        return false;
    }

    public function getDefaultValue(): ?Type
    {
        return null;
    }
}
