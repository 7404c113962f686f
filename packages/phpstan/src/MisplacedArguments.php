<?php

declare(strict_types=1);

namespace Rindow\OpenCL\PHPStan;

use PhpParser\Node;
use PhpParser\Node\{Expr, Identifier, Name, Scalar};
use PHPStan\Analyser\Scope;
use PHPStan\Rules\{IdentifierRuleError, Rule, RuleErrorBuilder};
use PHPStan\Type\ObjectType;
use Rindow\OpenCL\{DeviceArray, DType};

/**
 * Finds `zeros(3, 4)` and `uniform(9, DType::float32)`. Lengths, seeds and dtypes are all ints, so a running program
 * cannot tell that one stands in the place of another.
 *
 * @implements Rule<Expr\StaticCall>
 */
final class MisplacedArguments implements Rule
{
    private const ADVICE = [
        'misplacedDType' => 'Name it, as in dtype: DType::float32.',
        'separateLengths' => 'Give a shape as one list, as in [3, 4].',
    ];
    private const LENGTH_NAMES = '/^[hmnw]$|(rows|cols|columns|width|height|depth|length|count|size|dims?)$/i';

    public function getNodeType(): string
    {
        return Expr\StaticCall::class;
    }

    public function processNode(Node $node, Scope $scope): array
    {
        if (!$node->class instanceof Name || !$node->name instanceof Identifier || $node->isFirstClassCallable()) {
            return [];
        }
        $class = new ObjectType($scope->resolveName($node->class));
        $name = $node->name->toString();
        if ($class->getClassName() !== DeviceArray::class || !$class->hasMethod($name)->yes()) {
            return [];
        }
        $parameters = [];
        foreach ($class->getMethod($name, $scope)->getVariants()[0]->getParameters() as $parameter) {
            $parameters[] = $parameter->getName();
        }
        $errors = [];
        $hasOneLength = false;
        foreach ($node->getArgs() as $position => $argument) {
            $parameter = $argument->name?->toString() ?? $parameters[$position] ?? null;
            if ($argument->unpack || $parameter === null) {
                break;
            }
            $value = $argument->value;
            $mayBeLength = $hasOneLength && $argument->name === null;
            if ($parameter !== 'dtype' && self::isDType($value, $scope)) {
                $errors[] = self::error('misplacedDType', "$name() takes this dtype as its \$$parameter.");
            } elseif ($mayBeLength && self::isLengthIn($parameter, $value)) {
                $errors[] = self::error('separateLengths', "$name() takes this length as its \$$parameter.");
                $hasOneLength = false;
            } elseif ($position === 0 && $parameter === 'shape') {
                $hasOneLength = $scope->getType($value)->isInteger()->yes();
            }
        }
        return $errors;
    }

    private static function isDType(Expr $value, Scope $scope): bool
    {
        if ($value instanceof Expr\ClassConstFetch && $value->class instanceof Name) {
            return $scope->resolveName($value->class) === DType::class;
        }
        return self::nameOf($value) === 'dtype';
    }

    /** Nobody writes a dtype as a number, but any number may be a seed. */
    private static function isLengthIn(string $parameter, Expr $value): bool
    {
        $isNumber = $value instanceof Scalar\Int_ || $value instanceof Expr\BinaryOp\Mul
            || $value instanceof Expr\BinaryOp\Plus || $value instanceof Expr\BinaryOp\Minus;
        $isNamedSo = preg_match(self::LENGTH_NAMES, self::nameOf($value)) === 1;
        return $parameter === 'dtype' ? $isNumber || $isNamedSo : $parameter === 'seed' && $isNamedSo;
    }

    /** That of a variable, a property, a constant or a call; else empty. */
    private static function nameOf(Expr $value): string
    {
        $name = get_object_vars($value)['name'] ?? null;
        return is_string($name) || $name instanceof Identifier || $name instanceof Name ? (string) $name : '';
    }

    private static function error(string $identifier, string $message): IdentifierRuleError
    {
        return RuleErrorBuilder::message("DeviceArray::$message " . self::ADVICE[$identifier])
            ->identifier("rindowOpenCL.$identifier")
            ->build();
    }
}
