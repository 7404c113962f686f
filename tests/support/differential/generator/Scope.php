<?php

namespace Rindow\OpenCL\Tests\Differential;

use function Rindow\OpenCL\Tests\Fuzz\pick;

/** What a statement may use. A block gets a clone, so that nothing is read where it might be unset. */
final class Scope
{
    /** @var list<Variable> */
    public array $variables = [];
    /** @var list<string> ints that are small and not negative, such as loop counters */
    public array $counters = [];
    public array $strings = [];
    /** @var list<Helper> */
    public array $helpers = [];
    /** @var list<bool> for each construct that `break` may leave, innermost first, whether it is a loop */
    public array $breakable = [];
    public int $nesting = 0;
    /** Makes a `return` statement, where one is allowed. */
    public ?\Closure $return = null;

    /** @param bool $inKernel the kernel's parameters are in reach */
    public function __construct(public readonly Setting $setting, public readonly bool $inKernel)
    {
        $ofGrid = $setting->ofCallback ? [] : ['Grid::size()', 'Grid::index(Grid::Y)'];
        $this->variables = [
            ...($ofGrid ? [new Variable('Grid::index()', Kind::Int, runtime: true)] : []),
            new Variable(pick(['LIMIT__ID__', 'Host__ID__::STEP', ...$ofGrid]), Kind::Int),
            new Variable('PRIMES__ID__', Kind::Int, shape: [5]),
        ];
    }

    public function inner(): self
    {
        $inner = clone $this;
        $inner->nesting++;
        return $inner;
    }

    public function declare(Kind $kind, bool $runtime = false, array $shape = []): Variable
    {
        $stem = $shape ? '$array' : '$' . strtolower($kind->name[0]);
        return $this->variables[] = new Variable($this->setting->newName($stem), $kind, true, $runtime, $shape);
    }

    /** The program's own variables are likelier than the rest, so that its statements depend on each other. */
    public function find(callable $suits): ?Variable
    {
        $found = array_filter($this->variables, $suits);
        $own = array_filter($found, fn (Variable $variable) => $variable->writable);
        return $found ? pick([...$found, ...$own, ...$own, ...$own]) : null;
    }

    public function writableNumber(?Kind $kind = null): ?Variable
    {
        return $this->find(fn (Variable $v) => $v->writable && !$v->shape && $v->kind === ($kind ?? $v->kind));
    }
}
