<?php

// Whole programs over the whole language.

namespace Rindow\OpenCL\Tests\Differential;

use function Rindow\OpenCL\Tests\Fuzz\{chance, pick};

function kernelScope(Setting $setting): Scope
{
    $scope = new Scope($setting, true);
    $ints = ['$slot', '$slot', '$slot', '$n', '$m', '$stride', '$big', pick(['$captured', '$this->gain'])];
    if ($setting->grouped) {
        array_push($ints, '$lane', pick(['Grid::groupIndex()', 'Grid::groupCount()', 'Grid::groupIndex(Grid::Y)']));
    }
    $scope->counters = ['$slot'];
    $scope->strings = ['$text', '$text', '$capturedText'];
    $scope->variables = [
        ...$scope->variables,
        ...array_map(fn (string $code) => new Variable($code, Kind::Int, runtime: true), $ints),
        new Variable('$f', Kind::Float),
        new Variable('$eps', Kind::Float),
        new Variable('$flag', Kind::Bool),
        new Variable('$list', Kind::Int, shape: [null]),
        new Variable('$table', Kind::Float, shape: [null, null]),
        chance(0.5)
            ? new Variable('$capturedList', Kind::Int, shape: [4])
            : new Variable('$this->weights', Kind::Float, shape: [3]),
    ];
    foreach (['ints', 'ints', 'floats', 'floats', 'bytes', 'flags'] as $name) {
        $scope->variables[] = new Variable("\$$name", $setting->kindOf($name), shape: [null], isBuffer: true);
    }
    return $scope;
}

function randomProgram(Setting $setting): Program
{
    $program = new Program();
    $scope = kernelScope($setting);
    $given = count($scope->variables);
    for ($helpers = weighted([3, 3, 2, 1]); $helpers > 0; $helpers--) {
        $scope->helpers[] = new Helper($setting, $program, $scope->helpers);
    }
    $head = [$setting->numbering(), '$items = Grid::size() * Grid::size(Grid::Y) * Grid::size(Grid::Z);'];
    if ($setting->grouped) {
        $head[] = '$lane = Group::index() + (Group::index(1) + Group::index(2) * Group::size(1)) * Group::size();';
        $head[] = '$lanes = Group::size() * Group::size(Grid::Y) * Group::size(Grid::Z);';
        $body = (new Barriers($scope, $program))->several(mt_rand(1, 3));
    } else {
        $scope->return = fn () => 'return;';
        $body = (new Statements($scope, $program))->several(mt_rand(3, 8));
    }
    $results = (new Stores($scope, $program))->record(array_slice($scope->variables, $given));
    $program->body = [...$head, ...$body, ...$results];
    return $program;
}
