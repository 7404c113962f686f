<?php

namespace Rindow\OpenCL\Tests\Corpus;

use Rindow\OpenCL\DType;

/** Makes up plausible values from declared types. */
final class Values
{
    public const STYLES = 4;

    private readonly array $arrays;
    private array $objects = [];

    public function __construct()
    {
        $this->arrays = [zeroed(8), [0.5, 1.5], [[1, 2], [3, 4]], zeroed(8, DType::float32)];
    }

    public function arguments(\Closure $closure, int $style): array
    {
        $arguments = [];
        foreach ((new \ReflectionFunction($closure))->getParameters() as $parameter) {
            if ($parameter->isOptional() && ($style === 0 || $parameter->isVariadic())) {
                break;
            }
            $arguments[] = $parameter->isPassedByReference()
                ? zeroed(8)
                : $this->value($parameter->getType(), $style);
        }
        return $arguments;
    }

    /** An object whose constructor never ran, with its properties filled; null if the class can have none. */
    public function object(string $name): ?object
    {
        if (array_key_exists($name, $this->objects)) {
            return $this->objects[$name];
        }
        $this->objects[$name] = null;
        thrownBy(function () use ($name): void {
            $class = new \ReflectionClass($name);
            // A destructor would act on the made-up values.
            if ($class->isInternal() || $class->hasMethod('__destruct')) {
                return;
            }
            $object = $this->objects[$name] = $class->newInstanceWithoutConstructor();
            foreach ($class->getProperties() as $property) {
                if (!$property->isStatic() && (!$property->isInitialized($object) || !$property->getValue($object))) {
                    thrownBy(fn () => $property->setValue($object, $this->value($property->getType(), 1)));
                }
            }
        });
        return $this->objects[$name];
    }

    private function value(?\ReflectionType $type, int $style): mixed
    {
        while ($type !== null && !$type instanceof \ReflectionNamedType) {
            $type = $type->getTypes()[$style % count($type->getTypes())];
        }
        return match ($type?->getName()) {
            'int' => [3, 2, -1, PHP_INT_MAX][$style],
            'float' => 1.5,
            'bool', 'true', 'false' => $style % 2 === 0,
            'string' => ['text', 'a', '', "\xff\0"][$style],
            'array', 'iterable' => $this->arrays[$style],
            'callable', 'Closure' => fn ($value = 1) => $value,
            null, 'mixed' => [$this->arrays[0], 2, 'text', 1.5][$style],
            default => $this->object($type->getName()),
        };
    }
}
