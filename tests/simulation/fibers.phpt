--TEST--
simulate() works in a Fiber, in itself and in a destructor, and survives misuse of its Fibers
--SKIPIF--
<?php
require __DIR__ . '/../support/simulation.php';
skipIfFibersCannotThrow();
?>
--FILE--
<?php

use Rindow\OpenCL\{Grid, Group};

require __DIR__ . '/../support/simulation.php';

$total = fn (array &$y) => $y[0] = Group::sum(Grid::index());

echo "in a Fiber\n";
$fiber = new Fiber(function () use ($total): void {
    Fiber::suspend(simulate($total, 3, [[0]], 3));
    fails(fn () => simulate(fn () => Fiber::suspend(), 2));
});
show($fiber->start());
$fiber->resume();

echo "nested\n";
simulate(function () use ($total): void {
    $inner = simulate($total, 4, [[0]], 4, Grid::index())['y'][0];
    show([Grid::index(), $inner, Group::sum($inner)]);
}, 2, local: 2);

echo "in a destructor, where barriers need PHP 8.4\n";
new class ($total) {
    public function __construct(private Closure $total)
    {
    }

    public function __destruct()
    {
        show(simulate(fn (array &$y) => $y[Grid::index()] = Group::index(), 4, [[9, 9, 9, 9]], 2));
        $e = thrownBy(fn () => simulate($this->total, 2, [[0]], 2));
        show($e === null || $e instanceof LogicException);
    }
};

echo "an exception unwinds the items that wait\n";
simulationFails(function () use (&$kept): void {
    $kept[] = Fiber::getCurrent();
    try {
        Grid::index() < 2 ? Group::barrier() : throw new DomainException('the first failure');
    } catch (LogicException $e) {
        throw $e;
    } finally {
        echo 'leaving ', Grid::index(), "\n";
        Grid::index() === 0 && throw new Exception('a later one');
    }
}, 4, local: 4);
show(array_map(fn (Fiber $fiber) => $fiber->isTerminated(), $kept));

echo "the collector may run while items wait\n";
show(simulate(function (array &$y): void {
    $cycle = new stdClass();
    $cycle->self = [$cycle, Fiber::getCurrent()];
    $y[0] = max(Group::sum(1), Group::sum(gc_collect_cycles() * 0));
}, 6, [[0]], 3));

echo "misuse\n";
fails(fn () => simulate(fn () => (new Fiber(Group::barrier(...)))->start(), 2, local: 2));
fails(fn () => simulate(function () use (&$first): void {
    Grid::index() === 0 ? $first = Fiber::getCurrent() : $first->resume();
    Group::barrier();
}, 2, local: 2));
show(simulate(fn () => (new ReflectionMethod(Grid::class, 'runItems'))->invoke(null), 2));
fails(fn () => Grid::index());
?>
--EXPECT--
in a Fiber
{"y":[3]}
LogicException: A kernel must not suspend its Fiber, but work-item 0 did
nested
[0,6,16]
[1,10,16]
in a destructor, where barriers need PHP 8.4
{"y":[0,1,0,1]}
true
an exception unwinds the items that wait
leaving 2
leaving 0
leaving 1
DomainException: the first failure
  at Grid::index() < 2 ? Group::barrier() : throw new DomainException('the first failure');
[true,true,true]
the collector may run while items wait
{"y":[3]}
misuse
LogicException: Rindow\OpenCL\Group::barrier(): must not be called in another Fiber than the work-item's
LogicException: Rindow\OpenCL\Group::barrier(): was resumed before the whole group had reached it
[]
LogicException: Rindow\OpenCL\Grid::index(): works only inside a ClosureKernel's run() or simulate()
