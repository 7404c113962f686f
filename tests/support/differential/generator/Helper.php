<?php

namespace Rindow\OpenCL\Tests\Differential;

use function Rindow\OpenCL\Tests\Fuzz\{chance, pick};

/** A random function, method or closure, which adds itself to a program. */
final class Helper
{
    /** @var list<Kind> none for void, and several for a list */
    public readonly array $results;
    /** Whether another helper can call it. */
    public readonly bool $isGlobal;
    private readonly string $callee;
    /** @var list<Variable> */
    private array $parameters = [];
    private array $references = [];
    private array $defaults = [];

    /** @param list<self> $earlier */
    public function __construct(Setting $setting, Program $program, array $earlier)
    {
        $scope = new Scope($setting, false);
        $scope->nesting = 1;
        $scope->helpers = array_filter($earlier, fn (self $helper) => $helper->isGlobal);
        $form = pick(['function', 'function', 'static', 'method', 'closure', 'arrow']);
        $this->isGlobal = $form === 'function' || $form === 'static';
        $this->results = listOf($form === 'arrow' ? 1 : weighted([1, 6, 2, 1]), Kind::any(...));
        $signature = "({$this->declareParameters($scope, $form !== 'arrow')})";
        if (!$this->isGlobal) {
            $scope->variables[] = new Variable($form === 'method' ? '$this->gain' : '$captured', Kind::Int);
        }
        $type = chance(0.3) ? '' : ': ' . match (count($this->results)) {
            0 => 'void',
            1 => $this->results[0]->type(),
            default => 'array',
        };
        $scope->return = fn (Scope $at) => rtrim("return {$this->result($at)}") . ';';
        $name = $setting->newName($form === 'arrow' ? 'closure' : ($form === 'closure' ? $form : 'helper'));
        $this->callee = match ($form) {
            'function' => "{$name}__ID__",
            'static' => "Host__ID__::$name",
            'method' => "\$this->$name",
            default => "\$$name",
        };
        if ($form === 'arrow') {
            $program->closures[] = "$this->callee = fn $signature$type => {$this->result($scope)};";
            return;
        }
        $body = (new Statements($scope, $program))->several(mt_rand(0, 2));
        $body = [...$body, ...$this->changeReferences($scope, $program), ($scope->return)($scope)];
        [$part, $head, $end] = match ($form) {
            'function' => ['functions', "function $this->callee$signature", '}'],
            'static' => ['methods', "public static function $name$signature", '}'],
            'method' => ['methods', "private function $name$signature", '}'],
            'closure' => ['closures', "$this->callee = static function $signature use (\$captured)", '};'],
        };
        array_push($program->$part, "$head$type {", ...$body, ...[$end]);
    }

    public function isExpressionOf(Kind $kind): bool
    {
        return $this->results === [$kind] && !$this->references;
    }

    /** A call as a statement, between the declarations that its references need and what shows their values. */
    public function statement(Scope $scope): array
    {
        $lines = $given = [];
        foreach ($this->references as $position) {
            $wanted = $this->parameters[$position];
            $suits = fn (Variable $v) => $v->writable && $v->kind === $wanted->kind && !$v->runtime
                && (!$wanted->shape || $v->shape === $wanted->shape);
            // The same variable may be passed twice, and so may an element.
            $variable = $scope->find($suits);
            if ($variable === null) {
                $value = (new PrivateArrays($scope))->value($wanted->kind, $wanted->shape);
                $variable = $scope->declare($wanted->kind, shape: $wanted->shape);
                $lines[] = "$variable->code = $value;";
            }
            $given[$position] = $wanted->shape ? $variable->code : (new Expressions($scope))->place($variable, 0, true);
        }
        $call = $this->call($scope, 1, $given);
        $names = implode(', ', array_map(fn (Kind $kind) => $scope->declare($kind)->code, $this->results));
        return [...$lines, match (count($this->results)) {
            0 => "$call;",
            1 => "$names = $call;",
            default => "[$names] = $call;",
        }];
    }

    public function call(Scope $scope, int $depth, array $given = []): string
    {
        $expressions = new Expressions($scope);
        $positional = $named = [];
        $byName = false;
        foreach ($this->parameters as $position => $parameter) {
            $isLeftOut = isset($this->defaults[$position]) && chance(0.5);
            $byName = $byName || $isLeftOut || chance(0.15);
            $argument = $given[$position] ?? match (true) {
                $parameter->isBuffer => $scope->find(fn (Variable $v) => $v->isBuffer && $v->kind === Kind::Int)?->code
                    ?? 'PRIMES__ID__',
                $parameter->shape !== [] => (new PrivateArrays($scope))->value($parameter->kind, $parameter->shape),
                default => $expressions->of($parameter->kind, $depth, $parameter->runtime),
            };
            if (!$byName) {
                $positional[] = $argument;
            } elseif (!$isLeftOut) {
                $named[] = substr($parameter->code, 1) . ": $argument";
            }
        }
        shuffle($named);
        return "$this->callee(" . implode(', ', [...$positional, ...$named]) . ')';
    }

    private function declareParameters(Scope $scope, bool $mayChangeThem): string
    {
        $declarations = [];
        $required = mt_rand(1, 3);
        for ($position = 0, $count = $required + weighted([3, 2, 1]); $position < $count; $position++) {
            $kind = $position === 0 ? Kind::Int : Kind::any();
            $role = $position >= $required ? 'default' : weighted(['number' => 6, 'array' => 2, 'buffer' => 1]);
            $isReference = $mayChangeThem && in_array($role, ['number', 'array'], true)
                && chance($this->results ? 0.15 : 0.8);
            // Without a Grid, the helper needs another int that is not known at translation.
            if ($position === 0 && $scope->setting->ofCallback) {
                [$role, $isReference] = ['number', false];
            }
            if ($role === 'buffer') {
                $name = $scope->setting->newName('$data');
                $parameter = $scope->variables[] = new Variable($name, Kind::Int, shape: [null], isBuffer: true);
            } else {
                $shape = $role === 'array' ? PrivateArrays::anyShape() : [];
                $parameter = $scope->declare($kind, $role === 'number' && $kind === Kind::Int && !$isReference, $shape);
            }
            $this->parameters[] = $parameter;
            $type = $parameter->shape ? 'array ' : pick([$kind->type() . ' ', $kind->type() . ' ', '']);
            $declaration = ($role === 'buffer' ? either($type, '') : $type) . ($isReference ? '&' : '');
            $declaration .= $parameter->code;
            if ($isReference) {
                $this->references[] = $position;
            } elseif ($role === 'default') {
                $this->defaults[$position] = true;
                $declaration .= ' = ' . match ($kind) {
                    Kind::Bool => pick(['true', 'false']),
                    Kind::Int => pick(['2', '-1', 'LIMIT__ID__', 'Host__ID__::STEP + 1']),
                    default => literal(tameFloat()),
                };
            }
            $declarations[] = $declaration;
        }
        return implode(', ', $declarations);
    }

    private function changeReferences(Scope $scope, Program $program): array
    {
        $statements = new Statements($scope, $program);
        return array_map(fn (int $position) => $statements->change($this->parameters[$position]), $this->references);
    }

    private function result(Scope $scope): string
    {
        $values = array_map(fn (Kind $kind) => (new Expressions($scope))->of($kind, mt_rand(1, 2)), $this->results);
        return count($values) > 1 ? '[' . implode(', ', $values) . ']' : $values[0] ?? '';
    }
}
