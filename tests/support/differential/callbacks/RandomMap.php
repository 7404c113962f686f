<?php

namespace Rindow\OpenCL\Tests\Differential;

use function Rindow\OpenCL\Tests\Fuzz\{chance, pick};

/** A callback of map() over the whole language, and elements for it. */
final class RandomMap
{
    /** The parameters that it may have. $stride chooses the variable that it returns. */
    public const DTYPES = [
        'n' => 'int64', 'm' => 'int32', 'big' => 'int64', 'stride' => 'uint8', 'f' => 'float64', 'eps' => 'float64',
        'flag' => 'bool',
    ];

    public readonly Setting $setting;
    public readonly Program $program;
    /** @var list<array<string, mixed>> the arguments of each call, by name */
    public readonly array $calls;
    public readonly int $captured;
    public readonly int $gain;

    public function __construct(Abilities $device)
    {
        $this->setting = new Setting($device, false, false, ofCallback: true);
        $this->program = new Program();
        $scope = $this->scope();
        $given = count($scope->variables);
        for ($helpers = weighted([3, 3, 2, 1]); $helpers > 0; $helpers--) {
            $scope->helpers[] = new Helper($this->setting, $this->program, $scope->helpers);
        }
        $kind = pick([Kind::Int, Kind::Float]);
        $scope->return = fn (Scope $at) => 'return ' . (new Expressions($at))->of($kind, 2) . ';';
        $body = (new Statements($scope, $this->program))->several(mt_rand(3, 9));
        $shown = array_values(array_filter(array_slice($scope->variables, $given), fn (Variable $v) => $v->writable));
        foreach ($shown as $number => $variable) {
            $place = (new Expressions($scope))->place($variable, 0, true);
            // Adding 0.0 hides the sign of a zero that PHP has as an int.
            $float = $variable->kind === Kind::Mixed ? "$place + 0.0" : "(float) $place";
            $value = $kind === Kind::Int ? "(int) $place" : $float;
            array_push($body, "if (\$stride === $number) {", "return $value;", '}');
        }
        $this->program->body = ['$slot = $stride & 3;', ...$body, ($scope->return)($scope)];
        $this->calls = listOf(60, fn () => self::call(chance(0.3), count($shown)));
        [$this->captured, $this->gain] = listOf(2, fn () => elementOf('int64', chance(0.2), false));
    }

    private function scope(): Scope
    {
        $scope = new Scope($this->setting, false);
        $ints = ['$n', '$n', '$m', '$big', '$stride', pick(['$captured', '$this->gain'])];
        $scope->counters = ['$slot'];
        $scope->strings = ['$capturedText'];
        $scope->variables = [
            ...$scope->variables,
            ...array_map(fn (string $code) => new Variable($code, Kind::Int, runtime: true), $ints),
            new Variable('$f', Kind::Float),
            new Variable('$eps', Kind::Float),
            new Variable('$flag', Kind::Bool),
            new Variable('$capturedList', Kind::Int, shape: [4]),
            new Variable('$this->weights', Kind::Float, shape: [3]),
        ];
        return $scope;
    }

    private static function call(bool $wild, int $variables): array
    {
        $arguments = array_map(fn (string $dtype) => elementOf($dtype, $wild, true), self::DTYPES);
        return ['stride' => mt_rand(0, $variables)] + $arguments;
    }
}
