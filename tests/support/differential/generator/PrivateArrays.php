<?php

namespace Rindow\OpenCL\Tests\Differential;

use function Rindow\OpenCL\Tests\Fuzz\{chance, pick};

/** Makes, copies, swaps and takes apart an item's own arrays. */
final class PrivateArrays
{
    private readonly Expressions $expressions;

    public function __construct(private readonly Scope $scope)
    {
        $this->expressions = new Expressions($scope);
    }

    public static function anyShape(): array
    {
        return pick([[1], [2], [2], [3], [3], [4], [4], [9], [2, 2], [2, 3], [3, 2], [2, 1, 2]]);
    }

    /** Follows a store: PHP would add the key that a kernel refuses. */
    public static function shapeCheck(Variable $array): string
    {
        $count = array_reduce(array_reverse($array->shape), fn (int $inner, int $length) => $length * ($inner + 1), 0);
        return either('', " keptShape($array->code, $count);");
    }

    public function value(Kind $kind, array $shape): string
    {
        if (!$shape) {
            return $this->expressions->of($kind, mt_rand(0, 1));
        }
        $twin = $this->scope->find(fn (Variable $v) => $v->writable && $v->kind === $kind && $v->shape === $shape);
        $element = fn () => $this->value($kind, array_slice($shape, 1));
        $length = $this->scope->inKernel && $shape[0] === $this->scope->setting->size ? '$size' : $shape[0];
        return match (true) {
            $twin && chance(0.6) => $twin->code,
            $shape[0] > 4 || chance(0.3) => "array_fill(0, $length, {$element()})",
            default => '[' . implode(', ', listOf($shape[0], $element)) . ']',
        };
    }

    public function statement(): array
    {
        $array = $this->scope->find(fn (Variable $variable) => $variable->isPrivateArray());
        if ($array === null || chance(0.15)) {
            return [$this->declaration(Kind::any(), chance(0.2) ? [$this->scope->setting->size] : self::anyShape())];
        }
        [$kind, $shape, $name] = [$array->kind, $array->shape, $array->code];
        $twin = $this->scope->find(
            fn (Variable $v) => $v !== $array && $v->writable && $v->kind === $kind && $v->shape === $shape,
        )?->code;
        $row = fn () => $this->expressions->place($array, 0, true, 1);
        [$first, $second, $rowShape] = [$row(), $row(), array_slice($shape, 1)];
        $spare = $this->scope->setting->newName('$spare');
        $weights = [
            'copy' => 3, 'swap' => $twin ? 6 : 0, 'rotate' => $twin ? 3 : 0, 'replace' => 1, 'choose' => 1,
            'swap rows' => 2, 'set row' => 2, 'get row' => 2, 'take apart' => $shape[0] <= 4 ? 2 : 0,
        ];
        return match (weighted($weights)) {
            'copy' => ["{$this->scope->declare($kind, shape: $shape)->code} = $name;"],
            'swap' => ["[$name, $twin] = [$twin, $name];"],
            'rotate' => ["$spare = $name;", "$name = $twin;", "$twin = $spare;"],
            'replace' => ["$name = {$this->value($kind, $shape)};"],
            'choose' => ["$name = {$this->expressions->bool(1)} ? {$this->value($kind, $shape)} : $name;"],
            'swap rows' => ["[$first, $second] = [$second, $first];"],
            'set row' => ["$first = {$this->value($kind, $rowShape)};"],
            'get row' => ["{$this->scope->declare($kind, shape: $rowShape)->code} = $first;"],
            'take apart' => [
                '[' . implode(', ', listOf($shape[0], fn () => $this->scope->declare($kind, shape: $rowShape)->code))
                    . "] = $name;",
            ],
        };
    }

    private function declaration(Kind $kind, array $shape): string
    {
        $value = $this->value($kind, $shape);
        return "{$this->scope->declare($kind, shape: $shape)->code} = $value;";
    }
}
