<?php

namespace Rindow\OpenCL\Tests\Differential;

use function Rindow\OpenCL\Tests\Fuzz\{chance, pick};

/** Statements that a whole group runs together, between ordinary ones that may fail for some of its items. */
final class Barriers
{
    private const BARRIER = 'Group::barrier();';

    private readonly Expressions $expressions;
    private readonly Setting $setting;
    private readonly Stores $stores;

    public function __construct(private readonly Scope $scope, private readonly Program $program)
    {
        $this->expressions = new Expressions($scope);
        $this->setting = $scope->setting;
        $this->stores = new Stores($scope, $program);
    }

    public function several(int $count): array
    {
        $ordinary = fn () => (new Statements($this->scope, $this->program))->several(mt_rand(0, 1));
        return array_merge(...listOf($count, fn () => [...$ordinary(), ...$this->failure(), ...$this->step()]));
    }

    private function failure(): array
    {
        return match (weighted(['none' => 8, 'throw' => 1, 'divide' => 1, 'index' => 1])) {
            'none' => [],
            'throw' => ['if ($slot - 4 === $m) {', "throw new \\DomainException('one item');", '}'],
            'divide' => ["{$this->scope->declare(Kind::Int)->code} = intdiv(100, (\$slot - 4) ^ \$m);"],
            'index' => ["{$this->scope->declare(Kind::Int)->code} = \$ints[\$slot + \$stride];"],
        };
    }

    private function step(): array
    {
        $weights = [
            'collective' => 8, 'exchange' => 4, 'tile' => 2, 'tree' => 2, 'tally' => 2, 'global' => 2, 'helper' => 2,
            'branch' => $this->scope->nesting < 2 ? 7 : 0,
        ];
        return match (weighted($weights)) {
            'collective' => [$this->collective()],
            'exchange' => $this->exchange('scratch', '$scratch[$lane]', pick([
                '$scratch[($lane + $stride) % $lanes]',
                '$scratch[$lanes - 1 - $lane]',
                '$lane + 1 < $lanes ? $scratch[$lane + 1] : $scratch[0]',
                '$scratch[$lane - 1] ?? $scratch[$lane]',
                '$scratch[$lane ^ 1]',
            ])),
            'tile' => $this->exchange('tile', '$tile[intdiv($lane, Group::size())][Group::index()]', pick([
                '$tile[count($tile) - 1][Group::size() - 1 - Group::index()]',
                '$tile[$lane % count($tile)][$lane % count($tile[0])]',
            ])),
            'tree' => $this->treeSum(),
            'tally' => [
                ...$this->stores->sharedAtomic('tally', $this->stores->commutingOperation('tally')),
                ...$this->readBetweenBarriers($this->setting->kindOf('tally'), '$tally[$lane % count($tally)]'),
            ],
            'global' => $this->exchangeThroughBuffer(),
            'helper' => [$this->helperWithBarriers()],
            'branch' => $this->uniformBranch(),
        };
    }

    private function collective(): string
    {
        $kind = chance(0.8) ? Kind::Int : Kind::Float;
        $value = $kind === Kind::Int
            ? pick([$this->expressions->int(2), '$big', '$ints[$slot]'])
            : $this->stores->modest($kind);
        $operation = pick(['sum', 'min', 'max', 'prefixSum']);
        return "{$this->scope->declare($kind)->code} = Group::$operation($value);";
    }

    private function readBetweenBarriers(Kind $kind, string $value): array
    {
        return [self::BARRIER, "{$this->scope->declare($kind)->code} = $value;", self::BARRIER];
    }

    /** An item that stores nothing leaves the zero that local memory starts with. */
    private function exchange(string $memory, string $own, string $others): array
    {
        $kind = $this->setting->kindOf($memory);
        $store = "$own = {$this->stores->modest($kind)};";
        $lines = chance(0.3) ? ["if ({$this->expressions->bool(1)}) {", $store, '}'] : [$store];
        return [...$lines, ...$this->readBetweenBarriers($kind, $others)];
    }

    private function exchangeThroughBuffer(): array
    {
        $own = $this->stores->newColumn('out');
        $next = "\$out[$own - Group::index() + (Group::index() + 1) % Group::size()]";
        return ["\$out[$own] = {$this->expressions->int(2)};", ...$this->readBetweenBarriers(Kind::Int, $next)];
    }

    private function treeSum(): array
    {
        $kind = $this->setting->kindOf('scratch');
        $gap = $this->setting->newName('$gap');
        return [
            "\$scratch[\$lane] = {$this->stores->modest($kind)};",
            "for ($gap = \$lanes >> 1; $gap > 0; $gap >>= 1) {",
            self::BARRIER,
            "if (\$lane < $gap) {",
            Stores::update('$scratch', '$lane', '+', "\$scratch[\$lane + $gap]"),
            '}',
            '}',
            ...$this->readBetweenBarriers($kind, '$scratch[0]'),
        ];
    }

    private function helperWithBarriers(): string
    {
        $name = $this->setting->newName('mirror');
        array_push(
            $this->program->methods,
            "private function $name(" . either('array ', '') . '&$shared, int $place, int $last, $value) {',
            '$shared[$place] = $value;',
            self::BARRIER,
            '$other = $shared[$last - $place];',
            'return Group::max($other) - $other;',
            '}',
        );
        $kind = $this->setting->kindOf('scratch');
        $call = "\$this->$name(\$scratch, \$lane, \$lanes - 1, {$this->stores->modest($kind)})";
        return "{$this->scope->declare($kind)->code} = $call;";
    }

    /** Barriers under a condition, or in a loop, that is the same for the whole group. */
    private function uniformBranch(): array
    {
        $uniform = fn () => pick([
            '$n', '$stride', 'Grid::groupIndex()', 'Group::size()', '$ints[Grid::groupIndex()]', '$list[0]',
            'Group::' . pick(['sum', 'min', 'max']) . "({$this->expressions->small(1)})",
        ]);
        $block = function (): array {
            $inner = $this->scope->inner();
            $lines = (new self($inner, $this->program))->several(mt_rand(1, 2));
            $declared = array_slice($inner->variables, count($this->scope->variables));
            return [...$lines, ...(new Stores($inner, $this->program))->record($declared)];
        };
        $k = $this->setting->newName('$k');
        $leave = ["if (({$uniform()} & 3) === $k) {", pick(['break;', 'continue;', 'return;']), '}'];
        return match (mt_rand(0, 4)) {
            0 => ["if ({$uniform()} & 1) {", ...$block(), '}'],
            1 => ["if (\$flag || {$uniform()} > 2) {", ...$block(), '} else {', ...$block(), '}'],
            2 => ["for ($k = 0; $k < ({$uniform()} & 3); $k++) {", ...$block(), '}'],
            3 => ["for ($k = 0; $k < 3; $k++) {", ...$leave, ...$block(), '}'],
            4 => ["$k = \$lane & 3;", 'do {', ...$block(), "} while (Group::max(--$k) > 0);"],
        };
    }
}
