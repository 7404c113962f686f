<?php

declare(strict_types=1);

namespace Rindow\OpenCL\PHPStan;

use PhpParser\Node\Expr\{ArrowFunction, Closure, StaticCall};
use PHPStan\Analyser\Scope;
use PHPStan\Reflection\{MethodReflection, ParameterReflection};
use PHPStan\Type\{ClosureType, MixedType, StaticMethodParameterClosureTypeExtension, Type};
use Rindow\OpenCL\ClosureKernel;

/** Says that the `array` parameters of a ClosureKernel's closure hold numbers, which a closure cannot declare. */
final class KernelParameters implements StaticMethodParameterClosureTypeExtension
{
    public function isStaticMethodSupported(MethodReflection $methodReflection, ParameterReflection $parameter): bool
    {
        return $methodReflection->getDeclaringClass()->getName() === ClosureKernel::class
            && $parameter->getName() === 'kernel';
    }

    public function getTypeFromStaticMethodCall(
        MethodReflection $methodReflection,
        StaticCall $methodCall,
        ParameterReflection $parameter,
        Scope $scope,
    ): ?Type {
        $closure = ($methodCall->getArgs()[0] ?? null)?->value;
        if (!$closure instanceof Closure && !$closure instanceof ArrowFunction) {
            return null;
        }
        $parameters = [];
        foreach ($closure->params as $i => $declared) {
            $type = $scope->getFunctionType($declared->type, false, false);
            $parameters[] = new KernelParameter("p$i", $type->isArray()->yes() ? LooseTypes::elements() : $type);
        }
        return new ClosureType($parameters, new MixedType());
    }
}
