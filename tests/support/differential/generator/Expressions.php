<?php

namespace Rindow\OpenCL\Tests\Differential;

use function Rindow\OpenCL\Tests\Fuzz\{chance, pick};

/** Random expressions without side effects. Each can be an operand as it is. */
final class Expressions
{
    private readonly bool $doubles;

    public function __construct(private readonly Scope $scope)
    {
        $this->doubles = $scope->setting->doubles;
    }

    public function of(Kind $kind, int $depth, bool $runtime = false): string
    {
        return match ($kind) {
            Kind::Bool => $this->bool($depth),
            Kind::Int => $this->int($depth, $runtime),
            Kind::Float => $this->float($depth),
            Kind::Mixed => $this->mixed($depth),
        };
    }

    /** With $runtime, the value is not known at translation. */
    public function int(int $depth, bool $runtime = false): string
    {
        if ($depth-- <= 0) {
            return $this->leaf(Kind::Int, $runtime);
        }
        $any = fn () => $this->int($depth);
        $main = fn () => $this->int($depth, $runtime);
        $unknown = fn () => $this->int($depth, true);
        $join = fn (string $one, string $with, string $other) => chance(0.5) ? "$one$with$other" : "$other$with$one";
        $weights = [
            'leaf' => 6, 'sum' => 12, 'product' => 5, 'divide' => 6, 'bits' => 6, 'shift' => 4, 'unary' => 4,
            'extreme' => 4, 'power' => 1, 'quotient' => 2, 'choice' => 4,
        ];
        $maybeKnown = ['element' => 10, 'cast' => 4, 'order' => 1, 'call' => 6, 'text' => 2, 'rare' => 3];
        return match (weighted($runtime ? $weights : $weights + $maybeKnown)) {
            'leaf' => $this->leaf(Kind::Int, $runtime),
            'sum' => '@(' . $join($unknown(), pick([' + ', ' - ']), $any()) . ')',
            'product' => '@(' . $join($unknown(), ' * ', chance(0.3) ? $any() : $this->small($depth)) . ')',
            'divide' => sprintf(pick(['(%s %% %s)', 'intdiv(%s, %s)']), $main(), $this->divisor($depth)),
            'bits' => '(' . $join($main(), pick([' & ', ' | ', ' ^ ']), $any()) . ')',
            'shift' => "({$main()} " . pick(['<<', '>>', '>>']) . " {$this->shiftCount($depth)})",
            'unary' => sprintf(pick(['@(-%s)', '@(abs(%s))', '(~%s)', '(+%s)', 'intval(%s)']), $unknown()),
            'extreme' => pick(['min(', 'max(']) . $join($main(), ', ', $any()) . pick([')', ')', ", {$any()})"]),
            'power' => sprintf(
                pick(['@(%s ** %s)', '@(pow(%s, %s))']),
                chance(0.8) ? "({$unknown()} % 9)" : $unknown(),
                chance(0.8) ? mt_rand(0, 4) : "({$any()} % 70)",
            ),
            'quotient' => sprintf(
                pick(['((int) (%s / %s))', '((int) floor(%s / %s))', '((int) ceil(%s / %s))']),
                '@dividend(' . $unknown() . pick([' % 9007199254740881)', ' >> 11)', ')']),
                "@dividend({$this->divisor($depth)} % 4294967311)",
            ),
            'choice' => chance(0.1) ? "({$main()} ?: {$main()})" : $this->choice($main, $depth),
            'element' => $this->element(Kind::Int, $depth),
            'cast' => sprintf(
                pick(['((int) %s)', 'intval(%s)']),
                $this->of(pick([Kind::Float, Kind::Float, Kind::Mixed, Kind::Bool]), $depth),
            ),
            'order' => '(' . implode(' <=> ', $this->comparable($depth)) . ')',
            'call' => $this->call(Kind::Int, $depth),
            'text' => $this->fromString($depth),
            'rare' => $this->rareInt($depth),
        };
    }

    /** An int that any float holds. */
    public function small(int $depth): string
    {
        return match (weighted(['literal' => 2, 'counter' => $this->scope->counters ? 2 : 0, 'reduced' => 4])) {
            'literal' => literal(mt_rand(-4, 9)),
            'counter' => pick($this->scope->counters),
            'reduced' => "({$this->int($depth)} " . pick(['% 7', '% 100', '& 15', '>> 58']) . ')',
        };
    }

    public function divisor(int $depth): string
    {
        return match (weighted(['literal' => 8, 'odd' => 4, 'positive' => 3, 'edge' => 1, 'any' => 1])) {
            'literal' => literal(pick([1, 2, 3, 4, 7, 10, 256, 6000, -1, -2, -5])),
            'odd' => "({$this->int($depth)} | 1)",
            'positive' => "max({$this->int($depth)}, 1)",
            'edge' => literal(edgeInt()),
            'any' => $this->int($depth),
        };
    }

    public function shiftCount(int $depth): string
    {
        return match (weighted(['short' => 8, 'edge' => 4, 'masked' => 4, 'any' => 1])) {
            'short' => (string) mt_rand(0, 5),
            'edge' => (string) pick([24, 30, 31, 32, 33, 62, 63, 64, 65, 4294967296]),
            'masked' => "({$this->int($depth)} & " . pick([7, 31, 63, 127]) . ')',
            'any' => $this->int($depth),
        };
    }

    public function float(int $depth): string
    {
        if ($depth-- <= 0) {
            return $this->leaf(Kind::Float);
        }
        $float = fn () => $this->float($depth);
        $int = fn () => $this->doubles ? $this->int($depth) : $this->small($depth);
        $operands = fn () => pick([[$float, $float], [$float, $float], [$float, $int], [$int, $float]]);
        $weights = [
            'leaf' => 4, 'arithmetic' => 12, 'divide' => 3, 'unary' => 4, 'round' => 1, 'extreme' => 3, 'cast' => 3,
            'mixed' => 2, 'choice' => 2, 'element' => 6, 'call' => 4, 'double' => $this->doubles ? 5 : 0,
        ];
        return match (weighted($weights)) {
            'leaf' => $this->leaf(Kind::Float),
            'arithmetic' => $this->held(
                Kind::Float,
                implode(pick([' + ', ' - ', ' * ']), array_map(fn ($make) => $make(), $operands())),
            ),
            'divide' => $this->held(Kind::Float, "{$float()} / {$this->floatDivisor($depth)}"),
            'unary' => sprintf(pick(['(-%s)', 'abs(%s)', 'floor(%s)', 'ceil(%s)']), $float()),
            'round' => "round({$float()}" . ($this->doubles ? pick(['', ', 2', ', -1', ", {$int()} % 23"]) : '') . ')',
            'extreme' => pick(['min', 'max']) . "({$float()}, {$float()}" . pick([')', ')', ", {$float()})"]),
            'cast' => sprintf(pick(['((float) %s)', 'floatval(%s)', 'floor(%s)']), $int()),
            // Adding 0.0 hides the sign of a zero that PHP has as an int.
            'mixed' => "({$this->mixed($depth)} + 0.0)",
            'choice' => $this->choice($float, $depth),
            'element' => $this->element(Kind::Float, $depth),
            'call' => $this->call(Kind::Float, $depth),
            'double' => match (mt_rand(0, 5)) {
                0, 1 => sprintf(pick(['sqrt(%s)', 'sqrt(abs(%s))']), $float()),
                2 => "fdiv({$float()}, {$float()})",
                3 => "fmod({$float()}, {$float()})",
                4 => "Philox::uniform({$int()}, {$int()})",
                5 => pick(['pi()', 'M_E', 'PHP_FLOAT_EPSILON', '(PHP_INT_MAX + 1)', '(2 ** -1)', '(0.1 + 0.2)']),
            },
        };
    }

    public function floatDivisor(int $depth): string
    {
        // OpenCL does not round a float32 quotient correctly.
        if (!$this->doubles) {
            return pick(['2', '4.0', '0.5', '(-2.0)']);
        }
        $leaf = $this->leaf(Kind::Float);
        return pick(["($leaf * $leaf + 0.001)", "(abs($leaf) + 1)", $this->divisor($depth), $this->float($depth)]);
    }

    public function mixed(int $depth): string
    {
        if ($depth-- <= 0) {
            return chance(0.5) ? $this->leaf(Kind::Mixed) : $this->small(0);
        }
        $mixed = fn () => $this->mixed($depth);
        $small = fn () => $this->small($depth);
        $divisor = fn () => $this->doubles ? pick(['3', '(-7)', "({$small()} | 1)", $small()]) : pick(['2', '(-4)']);
        return match (mt_rand(0, 8)) {
            0, 1 => $this->held(Kind::Mixed, pick([$small, $mixed])() . " / {$divisor()}"),
            2 => "({$this->bool($depth)} ? {$small()} : {$this->float($depth)})",
            3 => pick(['min', 'max']) . vsprintf(pick(['(%s, %s)', '(%2$s, %1$s)']), [$small(), $this->float($depth)]),
            4 => $this->held(Kind::Mixed, $mixed() . pick([' + ', ' - ', ' * ']) . $small()),
            5 => $this->held(Kind::Mixed, $mixed() . pick([' + ', ' - ']) . $mixed()),
            6 => sprintf(pick(['abs(%s)', '(-%s)', 'floor(%s)']), $mixed()),
            7 => $this->element(Kind::Mixed, $depth),
            8 => $this->call(Kind::Mixed, $depth),
        };
    }

    public function bool(int $depth): string
    {
        $bool = fn () => $this->bool($depth - 1);
        $weights = $depth <= 0 ? ['leaf' => 1, 'compare' => 3] : [
            'compare' => 12, 'identical' => 3, 'logic' => 7, 'not' => 2, 'cast' => 1, 'classify' => 1, 'isset' => 1,
            'element' => 1, 'call' => 2,
        ];
        $kind = pick([Kind::Int, Kind::Int, Kind::Float, Kind::Bool]);
        return match (weighted($weights)) {
            'leaf' => $this->leaf(Kind::Bool),
            'compare' => vsprintf(
                '(%s ' . pick(['<', '<=', '>', '>=', '==', '!=']) . ' %s)',
                $this->comparable($depth - 1),
            ),
            'identical' => "({$this->of($kind, $depth - 1)} " . pick(['===', '!=='])
                . " {$this->of(chance(0.9) ? $kind : Kind::Int, 0)})",
            'logic' => "({$bool()} " . pick(['&&', '&&', '||', '||', 'xor', 'and', 'or']) . " {$bool()})",
            'not' => '(!' . (chance(0.7) ? $bool() : $this->of($kind, $depth - 1)) . ')',
            'cast' => "((bool) {$this->of(Kind::any(), $depth - 1)})",
            'classify' => pick(['is_nan', 'is_finite', 'is_infinite']) . "({$this->float($depth - 1)})",
            'isset' => "isset({$this->anywhere($this->scope->find(fn (Variable $v) => $v->shape), $depth - 1)})",
            'element' => $this->element(Kind::Bool, $depth - 1),
            'call' => $this->call(Kind::Bool, $depth - 1),
        };
    }

    /** Brackets an operation, with the check that the oracle needs for a result of this kind. */
    public function held(Kind $kind, string $operation): string
    {
        return match (true) {
            $kind === Kind::Int => "@($operation)",
            !$this->doubles => "@single($operation)",
            default => "($operation)",
        };
    }

    /** An element, or with fewer $levels a row. Unless $safe, it may be out of range now and then. */
    public function place(Variable $array, int $depth, bool $safe = false, ?int $levels = null): string
    {
        $code = $counted = $array->code;
        foreach (array_slice($array->shape, 0, $levels) as $length) {
            $count = $length !== null && chance(0.6) ? (string) $length : "count($counted)";
            $code .= "[{$this->index($count, $length, $depth, $safe)}]";
            $counted .= '[0]';
        }
        return $code;
    }

    private function index(string $count, ?int $length, int $depth, bool $safe): string
    {
        $counter = fn () => pick($this->scope->counters ?: ['0']);
        $weights = ['literal' => $length ? 8 : 1, 'remainder' => 4, 'clamped' => 3, 'wrapped' => 4];
        $risky = ['affine' => $length ? 1 : 16, 'floor' => $length ? 0 : 2, 'any' => (int) chance(0.3)];
        return match (weighted($safe ? $weights : $weights + $risky)) {
            'literal' => (string) mt_rand(0, ($length ?? 1) - 1),
            'remainder' => sprintf(pick(['abs(%s %% %s)', '(%s & PHP_INT_MAX) %% %s']), $this->int($depth), $count),
            'clamped' => "min(max({$this->int($depth)}, 0), $count - 1)",
            'wrapped' => "({$counter()} + " . mt_rand(0, 3) . ") % $count",
            'affine' => pick([
                $counter(), $counter(), "{$counter()} + 1", "{$counter()} + {$counter()}",
                "{$counter()} * 2 + {$counter()}", "$count - 1 - {$counter()}", "{$counter()} >> 1",
            ]),
            'floor' => pick(['floor', 'ceil', 'round']) . "({$counter()} / " . pick([2, 4]) . ')',
            'any' => $this->int($depth),
        };
    }

    /** An element that is as likely outside the array as inside. */
    private function anywhere(Variable $array, int $depth): string
    {
        $index = fn () => '[' . (chance(0.7) ? $this->small($depth) : $this->int($depth)) . ']';
        return $array->code . implode('', array_map($index, $array->shape));
    }

    private function element(Kind $kind, int $depth): string
    {
        $array = $this->scope->find(fn (Variable $variable) => $variable->shape && $variable->kind === $kind);
        return match (true) {
            $array === null => $this->leaf($kind),
            chance(0.15) => "({$this->anywhere($array, $depth)} ?? {$this->of($kind, $depth)})",
            default => $this->place($array, $depth),
        };
    }

    private function fromString(int $depth): string
    {
        $string = pick($this->scope->strings ?: ['"literal"']);
        $index = $this->index("strlen($string)", null, $depth, true);
        return pick([
            "strlen($string)",
            "ord({$string}[$index])",
            "ord({$string}[-1 - ($index)])",
            "ord({$string}[{$this->int($depth)} % 4])",
            "((int) isset({$string}[{$this->small($depth)}]))",
        ]);
    }

    private function rareInt(int $depth): string
    {
        $low = $this->small($depth);
        return match (mt_rand(0, 6)) {
            0 => "({$this->float($depth)} " . pick(['% 7', '& 255', '| 0', '>> 1', '^ 5']) . ')',
            1 => "({$this->bool($depth)} " . pick(['+', '-', '*']) . " $low)",
            2 => "count({$this->scope->find(fn (Variable $variable) => $variable->shape)->code})",
            3 => pick(['(6 / 2)', '(2 ** 62)', '(7 <=> 7.5)', '((int) 2.9)', 'PHP_INT_SIZE', '(-7 % 3)', 'ord("A")']),
            4 => "Philox::integer({$this->int($depth)}, {$this->int($depth)}, $low, " . pick([999, 2 ** 40]) . ')',
            5 => "Philox::integer({$this->int($depth)}, {$this->int($depth)}, PHP_INT_MIN, PHP_INT_MAX)",
            6 => "[{$this->int($depth)}, {$this->int($depth)}][{$this->int($depth)} & 1]",
        };
    }

    private function comparable(int $depth): array
    {
        $int = fn () => $this->doubles ? $this->int($depth) : $this->small($depth);
        return match (weighted(['ints' => 10, 'near' => 5, 'floats' => 4, 'unlike' => 2, 'mixed' => 1, 'bool' => 1])) {
            'ints' => [$this->int($depth, true), $this->int($depth)],
            'near' => ["({$this->int($depth, true)} % 4)", (string) mt_rand(0, 2)],
            'floats' => [$this->float($depth), $this->float($depth)],
            'unlike' => chance(0.5) ? [$int(), $this->float($depth)] : [$this->float($depth), $int()],
            'mixed' => [$this->mixed($depth), $this->small($depth)],
            'bool' => [$this->leaf(Kind::Bool), chance(0.5) ? $this->leaf(Kind::Bool) : $this->small($depth)],
        };
    }

    private function choice(\Closure $value, int $depth): string
    {
        return match (weighted(['ternary' => 12, 'match' => 3, 'conditions' => 2, 'partial' => 1])) {
            'ternary' => "({$this->bool($depth)} ? {$value()} : {$value()})",
            'match' => "(match ({$this->small($depth)}) { 0, 2 => {$value()}, 1 => {$value()}, "
                . "default => {$value()} })",
            'conditions' => "(match (true) { {$this->bool($depth)} => {$value()}, default => {$value()} })",
            'partial' => "(match ({$this->int($depth, true)} % 3) { 0, -2 => {$value()}, 1, 2 => {$value()} })",
        };
    }

    private function call(Kind $kind, int $depth): string
    {
        $helpers = array_filter($this->scope->helpers, fn (Helper $helper) => $helper->isExpressionOf($kind));
        return $helpers ? pick($helpers)->call($this->scope, min($depth, 1)) : $this->of($kind, $depth);
    }

    private function leaf(Kind $kind, bool $runtime = false): string
    {
        $variable = $this->scope->find(fn (Variable $v) => !$v->shape && $v->kind === $kind && $v->runtime >= $runtime);
        if ($variable && ($runtime || chance(0.75))) {
            return $variable->code;
        }
        return literal(match ($kind) {
            Kind::Bool => chance(0.5),
            Kind::Int => chance(0.15) ? edgeInt() : mt_rand(-3, 12),
            Kind::Float => $this->doubles ? anyDouble(chance(0.3)) : tameFloat(),
            Kind::Mixed => chance(0.5) ? mt_rand(-3, 3) : tameFloat(),
        });
    }
}
