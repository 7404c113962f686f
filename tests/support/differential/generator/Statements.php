<?php

namespace Rindow\OpenCL\Tests\Differential;

use function Rindow\OpenCL\Tests\Fuzz\{chance, pick};

/** Random statements, as lines. Every loop has a counter that nothing else assigns. */
final class Statements
{
    private readonly Expressions $expressions;

    public function __construct(private readonly Scope $scope, private readonly Program $program)
    {
        $this->expressions = new Expressions($scope);
    }

    public function several(int $count): array
    {
        return array_merge(...listOf($count, $this->statement(...)));
    }

    /** Assigns to a number, or to an element of a private array. */
    public function change(Variable $variable): string
    {
        [$kind, $make] = [$variable->kind, $this->expressions];
        $place = $make->place($variable, 1);
        if ($kind === Kind::Bool || chance(0.3)) {
            $check = $variable->shape ? PrivateArrays::shapeCheck($variable) : '';
            return "$place = {$make->of($kind, 2, $variable->runtime)};$check";
        }
        // Where it may overflow, one operand must be unknown.
        $operand = fn () => $make->int(1, !$variable->runtime);
        $change = match ($kind) {
            Kind::Int => match (weighted(['sum' => 8, 'product' => 2, 'bits' => 3, 'other' => 3, 'step' => 3])) {
                'sum' => pick(['+= ', '-= ']) . $operand(),
                'product' => "*= ({$operand()} % 5)",
                'bits' => pick(['&= ', '|= ', '^= ']) . $operand(),
                'other' => pick(["%= {$make->divisor(1)}", ">>= {$make->shiftCount(1)}", "<<= {$make->shiftCount(1)}"]),
                'step' => $variable->runtime ? pick(['++', '--', '++', '--', '**= 2']) : "+= {$operand()}",
            },
            Kind::Float => pick(["+= {$make->float(2)}", "-= {$make->small(1)}", "*= {$make->float(0)}", '++', '/= 2']),
            Kind::Mixed => pick(["+= {$make->float(1)}", "-= {$make->mixed(1)}", "*= {$make->small(0)}", '--', '/= 2']),
        };
        if ($change === '++' || $change === '--') {
            return either(pick(["$place$change", "$change$place"]), $make->held($kind, "$change$place")) . ';';
        }
        return either("$place $change", $make->held($kind, "$place $change")) . ';';
    }

    private function statement(): array
    {
        $scope = $this->scope;
        $target = $scope->find(fn (Variable $variable) => $variable->writable);
        $mayNest = (int) ($scope->nesting < 3) * (3 - $scope->nesting);
        $weights = [
            'declare' => 8, 'change' => $target ? 14 : 0, 'side effect' => 2, 'array' => 7,
            'call' => $scope->helpers ? 5 : 0, 'memory' => $scope->inKernel ? 9 : 0,
            'if' => 2 * $mayNest, 'loop' => 2 * $mayNest, 'foreach' => $mayNest, 'switch' => $mayNest,
            'jump' => $scope->breakable ? 5 : 0, 'return' => $scope->return ? 1 : 0, 'throw' => (int) chance(0.7),
        ];
        return match (weighted($weights)) {
            'declare' => [$this->declaration()],
            'change' => [$this->change($target)],
            'side effect' => [$this->sideEffect()],
            'array' => (new PrivateArrays($scope))->statement(),
            'call' => pick($scope->helpers)->statement($scope),
            'memory' => (new Stores($scope, $this->program))->statement(),
            'if' => $this->conditional(),
            'loop' => $this->loop(),
            'foreach' => $this->foreachLoop(),
            'switch' => $this->switchStatement(),
            'jump' => ["if ({$this->expressions->bool(1)}) {", $this->jump(), '}'],
            'return' => ["if ({$this->seldom(4)}) {", ($scope->return)($scope), '}'],
            'throw' => [
                "if ({$this->seldom(23)}) {",
                'throw new ' . pick(['\DomainException', '\RangeException']) . "('refused');",
                '}',
            ],
        };
    }

    private function seldom(int $oneIn): string
    {
        return "{$this->expressions->int(1, true)} % $oneIn === " . ($oneIn - 1);
    }

    private function declaration(): string
    {
        $kind = Kind::any();
        $runtime = $kind === Kind::Int && chance(0.6);
        $value = $this->expressions->of($kind, mt_rand(0, 3), $runtime);
        return "{$this->scope->declare($kind, $runtime)->code} = $value;";
    }

    /** Assignments inside expressions, where the order of reading matters. */
    private function sideEffect(): string
    {
        $name = $this->scope->find(fn (Variable $variable) => $variable->writable && $variable->runtime)?->code;
        if ($name === null) {
            return $this->declaration();
        }
        [$other, $condition] = [$this->expressions->int(1, true), $this->expressions->bool(1)];
        $result = $this->scope->declare(Kind::Int)->code;
        return pick([
            "$result = @($name++) ^ $other;",
            "$result = $name ^ @($name--);",
            "$result = @(++$name) & $other;",
            "$result = $name | ($name = $other);",
            "$result = $name = $other;",
            "$result = (int) ($condition && ($name = $other) > 0);",
            "$result = $condition ? @($name++) : @(--$name);",
            "[$name, $result] = [$other, $name];",
        ]);
    }

    private function block(Scope $inner): array
    {
        $known = count($inner->variables);
        $lines = (new self($inner, $this->program))->several(mt_rand(1, 3));
        // What the block declares, or else the last thing that it was given, must show in the results.
        $unseen = array_slice($inner->variables, min($known, count($inner->variables) - 1));
        return $inner->inKernel ? [...$lines, ...(new Stores($inner, $this->program))->record($unseen)] : $lines;
    }

    private function conditional(): array
    {
        $condition = fn () => chance(0.9) ? $this->expressions->bool(2) : $this->expressions->of(Kind::any(), 1);
        $lines = ["if ({$condition()}) {", ...$this->block($this->scope->inner())];
        if (chance(0.2)) {
            array_push($lines, "} elseif ({$condition()}) {", ...$this->block($this->scope->inner()));
        }
        if (chance(0.4)) {
            array_push($lines, '} else {', ...$this->block($this->scope->inner()));
        }
        return [...$lines, '}'];
    }

    private function insideLoop(string $counter): Scope
    {
        $inner = $this->scope->inner();
        array_unshift($inner->breakable, true);
        array_push($inner->counters, $counter, $counter);
        $inner->variables[] = new Variable($counter, Kind::Int);
        return $inner;
    }

    private function loop(): array
    {
        $k = $this->scope->setting->newName('$k');
        $bound = sprintf(pick([(string) mt_rand(0, 4), '(%s & 3)', 'min(%s, 4)']), $this->expressions->int(1));
        $start = "({$this->expressions->int(1)} & 7)";
        $also = chance(0.2) ? " && {$this->expressions->bool(1)}" : '';
        $body = $this->block($this->insideLoop($k));
        return match (mt_rand(0, 7)) {
            0, 1 => ["for ($k = 0; $k < $bound$also; $k++) {", ...$body, '}'],
            2 => ["for ($k = 1; $k <= $bound$also; $k " . pick(['+= 2', '*= 2', '<<= 1']) . ') {', ...$body, '}'],
            3 => ["for ($k = $start; $k >= 0$also; $k -= " . mt_rand(2, 3) . ') {', ...$body, '}'],
            4 => ["for ($k = $start; $k$also; $k >>= 1) {", ...$body, '}'],
            5 => ["$k = $start >> 1;", "while ($k-- > 0$also) {", ...$body, '}'],
            6 => ["$k = 0;", 'do {', ...$body, "} while (++$k < $bound$also);"],
            7 => ["$k = 0;", 'while (true) {', "if (++$k > $bound) {", 'break;', '}', ...$body, '}'],
        };
    }

    private function foreachLoop(): array
    {
        // Only the outermost loop may be long.
        $array = $this->scope->find(fn (Variable $v) => $v->shape && ($v->shape[0] || $this->scope->nesting === 0));
        [$key, $value] = [$this->scope->setting->newName('$key'), $this->scope->setting->newName('$value')];
        $hasKey = chance(0.6);
        $inner = $this->insideLoop($key);
        if (!$hasKey) {
            [$inner->counters, $inner->variables] = [$this->scope->counters, $this->scope->variables];
        }
        $inner->variables[] = new Variable($value, $array->kind, shape: array_slice($array->shape, 1));
        return ["foreach ($array->code as " . ($hasKey ? "$key => " : '') . "$value) {", ...$this->block($inner), '}'];
    }

    private function switchStatement(): array
    {
        $labels = array_map(fn (int $label) => "case $label:", array_slice([0, 1, 2, -1, 3, 6], 0, pick([1, 2, 3, 6])));
        $labels = chance(0.6) ? [...$labels, 'default:'] : $labels;
        shuffle($labels);
        $lines = ["switch ({$this->expressions->int(1)} % 4) {"];
        foreach ($labels as $label) {
            $inner = $this->scope->inner();
            $inner->nesting++;
            array_unshift($inner->breakable, false);
            $body = chance(2 / count($labels)) ? $this->block($inner) : [];
            array_push($lines, $label, ...$body, ...(chance(0.7) ? ['break;'] : []));
        }
        return [...$lines, '}'];
    }

    private function jump(): string
    {
        $level = mt_rand(1, count($this->scope->breakable));
        $word = $this->scope->breakable[$level - 1] ? pick(['break', 'continue']) : 'break';
        return $level === 1 ? "$word;" : "$word $level;";
    }
}
