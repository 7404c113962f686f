<?php

declare(strict_types=1);

namespace Rindow\OpenCL\PHPStan;

use PhpParser\Node\Expr\MethodCall;
use PHPStan\Analyser\Scope;
use PHPStan\Reflection\{MethodReflection, ParametersAcceptorSelector};
use PHPStan\Type\Accessory\AccessoryArrayListType;
use PHPStan\Type\{DynamicMethodReturnTypeExtension, ObjectType, Type, TypeCombinator, TypeUtils};
use Rindow\OpenCL;

/** Loosens the results whose type depends on a shape, a dtype or a query, so that a caller need not test for it. */
final class RunTimeResults implements DynamicMethodReturnTypeExtension
{
    public const CLASSES = [
        OpenCL\Buffer::class,
        OpenCL\CommandQueue::class,
        OpenCL\Context::class,
        OpenCL\DeviceArray::class,
        OpenCL\DeviceList::class,
        OpenCL\EventList::class,
        OpenCL\HostBuffer::class,
        OpenCL\Image::class,
        OpenCL\Kernel::class,
        OpenCL\Pipe::class,
        OpenCL\PlatformList::class,
        OpenCL\Program::class,
        OpenCL\Sampler::class,
        OpenCL\SvmBuffer::class,
    ];

    /** @param class-string $class */
    public function __construct(private readonly string $class)
    {
    }

    public function getClass(): string
    {
        return $this->class;
    }

    public function isMethodSupported(MethodReflection $methodReflection): bool
    {
        return true;
    }

    public function getTypeFromMethodCall(
        MethodReflection $methodReflection,
        MethodCall $methodCall,
        Scope $scope,
    ): ?Type {
        $name = $methodReflection->getName();
        if (in_array($name, ['getInfo', 'getBuildInfo', 'getWorkGroupInfo'], true)) {
            return LooseTypes::info();
        }
        if ($name === 'toArray') {
            $axes = $this->class === OpenCL\DeviceArray::class ? 4 : 1;
            return TypeCombinator::intersect(LooseTypes::elements($axes), new AccessoryArrayListType());
        }
        if ($name === 'offsetGet' && $this->class === OpenCL\HostBuffer::class) {
            return LooseTypes::number();
        }
        if ($this->class !== OpenCL\DeviceArray::class) {
            return null;
        }
        $arguments = $methodCall->getArgs();
        if ($name === 'offsetGet' && $arguments !== [] && self::keepsAnAxis($scope->getType($arguments[0]->value))) {
            return new ObjectType(OpenCL\DeviceArray::class);
        }
        $variant = ParametersAcceptorSelector::selectFromArgs($scope, $arguments, $methodReflection->getVariants());
        return TypeUtils::toBenevolentUnion($variant->getReturnType());
    }

    private static function keepsAnAxis(Type $index): bool
    {
        $texts = array_map(fn ($text): string => $text->getValue(), $index->getConstantStrings());
        return $index->isArray()->yes() || $index->isObject()->yes()
            || ($texts !== [] && preg_grep('/:|None|null/', $texts) === $texts);
    }
}
